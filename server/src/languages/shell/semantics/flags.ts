import type { Project } from '../../../engine/queries/project';
import { escapeRegExp } from '../../../engine/text/escape';
import type { SourceFile, Span } from '../../../engine/text/spans';
import { scriptOf, type Word } from '../syntax/script';
import { expandVariables } from './variables';

interface Program {
  /** The name of its executable, which may carry a version after a dash or an `@`. */
  readonly program: string;
  /** Variables that stand for it, where their definitions cannot be found. */
  readonly variables: readonly string[];
}

export interface FlagUse {
  /** The flag's name, with its dashes. */
  readonly name: Span;
  /** The name and any `=value`. */
  readonly whole: Span;
  readonly value: string | undefined;
  readonly command: readonly Word[];
}

/** Words that run what follows them, or only introduce it. */
const PREFIX =
  /^(-|[A-Z]+|\w+:|[\w.-]+[:?+]?=.*|[:?+]?=|>[-+]?|!|if|then|else|do|exec|eval|shell|export|sudo|env|time|command|go|run|tool|(ba)?sh|-[\w-]+(=.*)?)$/;

/** Where a program is given a flag: in a command, or in a variable that such a command uses. */
export function flagUses(project: Project, file: SourceFile, program: Program, flag: string): FlagUse[] {
  const { commands } = scriptOf(project, file.path);
  const executable = new RegExp(`(^|[/\\s"'@\\[-])${escapeRegExp(program.program)}([-@][^/\\s]*|\\.exe)?["',}]*$`);
  const isProgram = ({ text }: Word): boolean => {
    const expanded = expandVariables(project, file.path, text);
    return executable.test(expanded) || program.variables.includes(/\$+[({]?(\w+)[)}]?"?$/.exec(expanded)?.[1] ?? '');
  };
  const runsProgram = (command: readonly Word[]): boolean => {
    const first = command.find(
      (word, index) => isProgram(word) || !(PREFIX.test(word.text) || /^[:?+]?=$/.test(command[index + 1]?.text ?? '')),
    );
    return first !== undefined && isProgram(first);
  };
  const definesArguments = ([first, second]: readonly Word[]): boolean => {
    const name = /^\w+/.exec((/^(export|ARG|ENV|local)$/.test(first?.text ?? '') ? second : first)?.text ?? '')?.[0];
    const use = new RegExp(`^"?\\$+[({]?${name}\\b`);
    return (
      name !== undefined &&
      commands.some((command) => command.some(({ text }) => use.test(text)) && runsProgram(command))
    );
  };

  const written = new RegExp(
    `^((?:\\w+[:?+]?=)?["']?)(${escapeRegExp(flag)})(?:=("[^"]*"|'[^']*'|[^"',\\]]*))?["',\\]]*$`,
  );
  return commands.flatMap((command) =>
    command.flatMap((word): FlagUse[] => {
      const match = word.text.includes(flag) ? written.exec(word.text) : null;
      if (!match || !(runsProgram(command) || definesArguments(command))) return [];
      const [, lead = '', , value] = match;
      const start = word.start + lead.length;
      const name = { start, end: start + flag.length };
      const whole = { start, end: name.end + (value === undefined ? 0 : value.length + 1) };
      return [{ name, whole, value: value?.replace(/^["']|["']$/g, ''), command }];
    }),
  );
}
