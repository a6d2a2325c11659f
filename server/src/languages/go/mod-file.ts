import type { Problem } from '../../engine/check/language';
import { atLeast, isVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { ancestors, childOf, resolvePath } from '../../engine/text/paths';
import type { Span } from '../../engine/text/spans';

/** `go.mod` and `go.work`, which share one syntax. */

export interface Word extends Span {
  readonly text: string;
}

export interface Requirement {
  readonly module: Word;
  readonly version: Word;
  readonly indirect: boolean;
}

export interface Replacement {
  readonly module: Word;
  /** It applies to this version alone. */
  readonly only: Word | undefined;
  readonly target: Word;
  /** Absent if the target is a directory. */
  readonly version: Word | undefined;
}

export interface ModFile {
  readonly path: string;
  readonly module: Word | undefined;
  readonly go: Word | undefined;
  readonly toolchain: Word | undefined;
  readonly requirements: readonly Requirement[];
  readonly replacements: readonly Replacement[];
  readonly uses: readonly Word[];
  readonly comments: readonly Span[];
  readonly problems: readonly Problem[];
}

const TOKEN = /\/\/[^\r\n]*|"[^"\n]*"|`[^`\n]*`|=>|[()\n]|(?:[^\s()"`/=]|\/(?!\/)|=(?!>))+/g;
const DIRECTIVES = new Set('module go toolchain godebug require replace exclude retract tool ignore use'.split(' '));

export function parseModFile(path: string, text: string): ModFile {
  const single: Partial<Record<string, Word>> = {};
  const requirements: Requirement[] = [];
  const replacements: Replacement[] = [];
  const uses: Word[] = [];
  const comments: Span[] = [];
  const problems: Problem[] = [];

  const read = (directive: Word, words: readonly Word[], indirect: boolean): void => {
    const [first, second] = words;
    const arrow = words.findIndex((word) => word.text === '=>');
    const target = words[arrow + 1];
    if (directive.text === 'require' && first && second?.text.startsWith('v') && words.length === 2) {
      requirements.push({ module: first, version: second, indirect });
    } else if (directive.text === 'replace' && first && arrow > 0 && target) {
      replacements.push({ module: first, only: arrow === 2 ? second : undefined, target, version: words[arrow + 2] });
    } else if (!first || !DIRECTIVES.has(directive.text) || ['require', 'replace'].includes(directive.text)) {
      // A branch or commit in place of a version is valid until the go command next rewrites the file.
      if (directive.text === 'require' && words.length === 2) return;
      const { start, end } = first ?? directive;
      problems.push({ reason: 'This line is not a valid directive.', span: { start, end } });
    } else if (directive.text === 'use') uses.push(first);
    else single[directive.text] ??= first;
  };

  let block: Word | undefined;
  let line: Word[] = [];
  let indirect = false;
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    const quote = Number(token.startsWith('"') || token.startsWith('`'));
    const span = { start: index + quote, end: index + token.length - quote };
    if (token.startsWith('//')) {
      comments.push(span);
      indirect = /^\/\/\s*indirect\b/.test(token);
    } else if (token === '(') [block, line] = [line[0], []];
    else if (token === '\n' || token === ')') {
      const directive = line.length > 0 ? (block ?? line.shift()) : undefined;
      if (directive) read(directive, line, indirect);
      [line, indirect] = [[], false];
      if (token === ')') block = undefined;
    } else line.push({ ...span, text: text.slice(span.start, span.end) });
  }
  if (block) problems.push({ reason: 'This block is never closed.', span: { start: block.start, end: block.end } });
  const { module, go, toolchain } = single;
  return { path, module, go, toolchain, requirements, replacements, uses, comments, problems };
}

export const modFiles: Query<ModFile | undefined> = {
  keep: 'result',
  compute(project, path) {
    const text = project.text(path);
    return text === undefined ? undefined : parseModFile(path, text);
  },
};

/** The nearest directory, this one included, that holds a file of this name. */
function nearest(name: string): Query<string | undefined> {
  const query: Query<string | undefined> = {
    keep: 'facts',
    compute(project, directory) {
      const path = childOf(directory, name);
      if (project.list(directory).includes(path)) return directory;
      const [, parent] = ancestors(directory);
      return parent === undefined ? undefined : project.get(query, parent);
    },
  };
  return query;
}

export const moduleRoots = nearest('go.mod');
const workspaceRoots = nearest('go.work');

export function modFileIn(project: Project, root: string): ModFile | undefined {
  return project.get(modFiles, childOf(root, 'go.mod'));
}

export function resolveDirectory(base: string, written: string): string {
  return resolvePath(base, written.replaceAll('\\', '/'));
}

/** The `go.work` that a module is part of, with the directories of all its modules. */
export function workspaceOf(project: Project, root: string): { file: ModFile; members: string[] } | undefined {
  const directory = project.get(workspaceRoots, root);
  const file = directory === undefined ? undefined : project.get(modFiles, childOf(directory, 'go.work'));
  if (directory === undefined || !file) return undefined;
  const members = file.uses.map((use) => resolveDirectory(directory, use.text));
  return members.includes(root) ? { file, members } : undefined;
}

/** Compares versions of Go itself, in which `1.23` precedes `1.23rc1`, and that precedes `1.23.0`. */
export function goAtLeast(version: string, minimum: string): boolean {
  const rank = (text: string): number => {
    const [, major = '0', minor = '0', patch, candidate] = /(\d+)\.(\d+)(?:\.(\d+)|([a-z]))?/.exec(text) ?? [];
    const last = patch === undefined ? Number(candidate !== undefined) : Number(patch) + 2;
    return (Number(major) * 1000 + Number(minor)) * 1000 + last;
  };
  return rank(version) >= rank(minimum);
}

export function isBelow(written: string, minimum: string): boolean {
  return isVersion(written) && isVersion(minimum) && !atLeast(written, minimum);
}

/** The edits that raise a file's `go` line, and a `toolchain` line that would be left below it. */
export function raiseGo(file: ModFile, minimum: string): FileEdit[] {
  return [file.go, file.toolchain].flatMap((word) => {
    if (!word || word.text === 'default' || goAtLeast(word.text, minimum)) return [];
    return [{ path: file.path, start: word.start, end: word.end, text: word === file.go ? minimum : `go${minimum}` }];
  });
}
