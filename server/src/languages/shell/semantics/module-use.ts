import type { Project } from '../../../engine/queries/project';
import { relativePath } from '../../../engine/text/paths';
import { modulesIn } from '../../go/semantics/modules';
import type { Command } from '../syntax/script';

/** Whether the commands of a build stage or a CI job run the go command on the module around their file. */

export type Certainty = 'certain' | 'likely';

/** What may stand before a program's name. */
const PREFIX = /^(-|RUN|[\w-]+:|\w+=.*|--[\w-]+(=.*)?|>-?|\[|sudo|env|time|if|then|else|do)$/i;
const READS_MODULE = /^(build|test|vet|generate|run|install|mod (download|tidy|vendor|verify))\b/;
const GO_TARGET = /^(?!.*(docker|image|container|helm|chart|docs))(.*[-_])?(all|build|test|vet|generate|manifests)\b/;
const NAMES_DIRECTORY = /^(cd|pushd|WORKDIR|-C|-modfile|working[-_]directory:)$/i;

/** The directories of the modules below one, relative to it. */
export function nestedModules(project: Project, module: string): string[] {
  return project.get(modulesIn, module).flatMap((each) => (each === module ? [] : relativePath(module, each)));
}

export function useOfModule(project: Project, module: string, commands: readonly Command[]): Certainty | undefined {
  let use: Certainty | undefined;
  for (const command of commands) {
    const words = command.map(({ text }) => text.replace(/^["'[]+|["',\]]+$/g, ''));
    if (leavesModule(project, module, words)) break;
    const [program, ...rest] = words.slice(words.findIndex((word) => !PREFIX.test(word)));
    // `go install tool@version` ignores the module that it runs in.
    if (program === 'go' && READS_MODULE.test(rest.join(' ')) && !rest.some((word) => word.includes('@'))) {
      return 'certain';
    }
    if (program !== 'make') continue;
    const targets = rest.filter((word) => !/^-|=/.test(word));
    if (targets.length === 0 || targets.some((target) => GO_TARGET.test(target))) return 'certain';
    use = 'likely';
  }
  return use;
}

function leavesModule(project: Project, module: string, words: readonly string[]): boolean {
  return (
    /\b(git clone|go mod init)\b|\s-modfile=/.test(words.join(' ')) ||
    words.some((word, index) => NAMES_DIRECTORY.test(word) && mayBeOtherModule(project, module, words[index + 1] ?? ''))
  );
}

/** Whether a directory, as a command writes it, may be in a module below this one or beside it. */
export function mayBeOtherModule(project: Project, module: string, directory: string): boolean {
  const isIn = (nested: string): boolean => /^\$[^/]*$/.test(directory) || `/${directory}/`.includes(`/${nested}/`);
  return directory.startsWith('..') || nestedModules(project, module).some(isIn);
}
