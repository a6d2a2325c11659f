import type { Project } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { escapeRegExp } from '../../engine/text/escape';
import { lineEnd, lineStart, startsItsLine } from '../../engine/text/lines';
import type { SourceFile, Span } from '../../engine/text/spans';
import { scriptOf, type Word } from './script';
import { expandVariables } from './variables';

export interface Program {
  /** The name of its executable, which may carry a version after a dash or an `@`. */
  readonly program: string;
  /** Variables that stand for it, where their definitions are not at hand. */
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
  const runs = (command: readonly Word[]): boolean => {
    const first = command.find(
      (word, index) => isProgram(word) || !(PREFIX.test(word.text) || /^[:?+]?=$/.test(command[index + 1]?.text ?? '')),
    );
    return first !== undefined && isProgram(first);
  };
  const feeds = ([first, second]: readonly Word[]): boolean => {
    const name = /^\w+/.exec((/^(export|ARG|ENV|local)$/.test(first?.text ?? '') ? second : first)?.text ?? '')?.[0];
    const use = new RegExp(`^"?\\$+[({]?${name}\\b`);
    return (
      name !== undefined && commands.some((command) => command.some(({ text }) => use.test(text)) && runs(command))
    );
  };

  const written = new RegExp(
    `^((?:\\w+[:?+]?=)?["']?)(${escapeRegExp(flag)})(?:=("[^"]*"|'[^']*'|[^"',\\]]*))?["',\\]]*$`,
  );
  return commands.flatMap((command) =>
    command.flatMap((word): FlagUse[] => {
      const match = word.text.includes(flag) ? written.exec(word.text) : null;
      if (!match || !(runs(command) || feeds(command))) return [];
      const [, lead = '', , value] = match;
      const start = word.start + lead.length;
      const name = { start, end: start + flag.length };
      const whole = { start, end: name.end + (value === undefined ? 0 : value.length + 1) };
      return [{ name, whole, value: value?.replace(/^["']|["']$/g, ''), command }];
    }),
  );
}

/** Deletes a flag with the space, the line or the continuation that it needed. */
export function removeFlag({ path, text }: SourceFile, { whole }: FlagUse): FileEdit {
  let { start, end } = whole;
  const quoted = /["']/.test(text.charAt(start - 1)) && text[start - 1] === text[end];
  if (quoted && text[start - 2] !== '=') [start, end] = [start - 1, end + 1];
  const after = text.slice(end, lineEnd(text, end));
  const before = text.slice(Math.max(0, start - 200), start);
  const cut = (from: number, to: number): FileEdit => ({ path, start: from, end: to, text: '' });

  const spacing = /^,?[ \t]+(?=[^\s\\#])/.exec(after)?.[0];
  if (spacing !== undefined) return cut(start, end + spacing.length);
  if (!startsItsLine(text, start)) return cut(start - (/,?[ \t]*$/.exec(before)?.[0].length ?? 0), end);
  if (/^\s*\\$/.test(after)) return cut(lineStart(text, start), text.indexOf('\n', end) + 1);
  const joint = /[ \t]*\\?\r?\n[ \t]*$/.exec(before)?.[0] ?? '';
  // Joining the rest to a comment line would swallow it.
  return text.slice(lineStart(text, start - joint.length), start).includes('#')
    ? cut(start, end)
    : cut(start - joint.length, end);
}
