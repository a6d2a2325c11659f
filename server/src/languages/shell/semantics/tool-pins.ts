import type { RuleScope } from '../../../engine/check/kind';
import type { Project } from '../../../engine/queries/project';
import type { SourceFile } from '../../../engine/text/spans';
import { goLineFollows } from '../../go/semantics/modules';
import { dialectOf, scriptOf } from '../syntax/script';
import { isCiFile } from './ci-jobs';
import { pinIn, type Pin } from './pins';
import { traceVariables } from './variables';

/** Whether a file may install tools for a module that uses the dependency. A Dockerfile's stage has a Go of its own. */
export function isToolScript(context: RuleScope, path: string): boolean {
  return (['make', 'shell'].includes(dialectOf(path)) || isCiFile(path)) && goLineFollows(context);
}

/** The versions that a pattern finds in a file's commands, once their variables are filled in. */
export function pinsInCommands(project: Project, { path, text }: SourceFile, pattern: RegExp): Pin[] {
  return scriptOf(project, path).commands.flatMap((command) => {
    const [start = 0, end = 0] = [command[0]?.start, command.at(-1)?.end];
    if (/^@?(echo|printf)$/.test(command[0]?.text ?? '')) return [];
    const traced = traceVariables(project, { path, start, text: text.slice(start, end) });
    return pinIn(traced, pattern, command.at(-1) ?? { start, end }) ?? [];
  });
}
