import { enforceSize, tooDeep, type Limits } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { indentAt, lineEnd, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';

/** Reads the commands in shell scripts, Makefiles, Dockerfiles and CI YAML, as far as they can be read unexpanded. */

type Dialect = 'shell' | 'make' | 'docker' | 'yaml';

export interface Word extends Span {
  readonly text: string;
}

export type Command = readonly Word[];

interface Script {
  readonly dialect: Dialect;
  /** Each simple command. A substitution is a word of its outer command, and a command of its own. */
  readonly commands: readonly Command[];
  readonly comments: readonly Span[];
}

export function dialectOf(path: string): Dialect {
  if (/\.ya?ml$/i.test(path)) return 'yaml';
  if (/\.(sh|bash)$/i.test(path)) return 'shell';
  return /\.mk$|makefile[^/]*$/i.test(path) ? 'make' : 'docker';
}

interface Level {
  /** What ends it: `)`, `}`, a backtick, or nothing for the outermost. */
  readonly closer: string;
  words: Word[];
  wordStart: number | undefined;
}

export function readScript(path: string, text: string, limits: Limits): Script {
  const dialect = dialectOf(path);
  const commands: Word[][] = [];
  const comments: Span[] = [];
  const outer: Level[] = [];
  let level: Level = { closer: '', words: [], wordStart: undefined };
  let quote = '';
  /** In a folded YAML scalar, lines indented beyond this belong to one command. */
  let folded: number | undefined;

  const endWord = (end: number): void => {
    const start = level.wordStart;
    if (start !== undefined) level.words.push({ start, end, text: text.slice(start, end) });
    level.wordStart = undefined;
  };
  const endCommand = (end: number): void => {
    endWord(end);
    if (level.words.length > 0) commands.push(level.words);
    level.words = [];
  };
  const leave = (end: number): void => {
    endCommand(end);
    level = outer.pop() ?? level;
  };

  for (let index = 0; index <= text.length; index++) {
    const character = text[index] ?? '\n';
    if (character === '\\' && /^\r?\n/.test(text.slice(index + 1, index + 3))) {
      endWord(index);
      index = nextLineStart(text, index) - 1;
      // A Dockerfile allows comment lines within a continued instruction.
      while (dialect === 'docker' && text[index + 1 + indentAt(text, index + 1).length] === '#') {
        const start = text.indexOf('#', index);
        comments.push({ start, end: lineEnd(text, start) });
        index = nextLineStart(text, start) - 1;
      }
    } else if (character === '\n') {
      endWord(index);
      if (dialect === 'yaml' && /^>[-+]?$/.test(level.words.at(-1)?.text ?? '')) {
        folded = indentAt(text, index).length + (level.words[0]?.text === '-' ? 2 : 0);
      }
      if (folded !== undefined && index < text.length && indentAt(text, index + 1).length > folded) continue;
      // Quotes and brackets end with their line, so that an apostrophe in prose spoils nothing after it.
      while (outer.length > 0) leave(index);
      endCommand(index);
      [quote, folded] = ['', undefined];
    } else if (' \t\r'.includes(character)) endWord(index);
    else if (character === '#' && level.wordStart === undefined && quote === '') {
      comments.push({ start: index, end: lineEnd(text, index) });
      index = lineEnd(text, index) - 1;
    } else if (character === level.closer) leave(index);
    else if (';|&'.includes(character)) endCommand(index);
    else {
      level.wordStart ??= index;
      const closer = { '(': ')', '`': '`', '{': text[index - 1] === '$' ? '}' : undefined }[character];
      if (closer) {
        if (outer.push(level) > limits.nesting) throw tooDeep(limits, { start: index, end: index + 1 });
        level = { closer, words: [], wordStart: undefined };
      } else if (character === '\\') index++;
      else if (character === quote) quote = '';
      else if (quote === '' && `"'`.includes(character)) quote = character;
    }
  }
  return { dialect, commands, comments };
}

const scripts: Query<Script> = {
  keep: 'briefly',
  compute(project, path) {
    const text = project.text(path) ?? '';
    const { limits } = project.settings(path);
    enforceSize(text, limits, dialectOf(path) === 'yaml' ? 'documentMegabytes' : 'fileMegabytes');
    return readScript(path, text, limits);
  },
};

export function scriptOf(project: Project, path: string): Script {
  return project.get(scripts, path);
}
