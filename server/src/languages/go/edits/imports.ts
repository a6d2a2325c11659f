import type { TextEdit } from '../../../engine/text/edits';
import { indentAt, lineEnd, lineStart, nextLineStart, startsItsLine } from '../../../engine/text/lines';
import { isDeclaredInPackage } from '../semantics/references';
import { localAt } from '../semantics/scope';
import type { GoFile, Import, Node } from '../syntax/file';
import { isStandardLibrary, usualNames } from '../syntax/names';

/** The imports that one fix adds to one file. */
export class NewImports {
  private readonly added: { readonly path: string; readonly name: string }[] = [];

  constructor(private readonly file: GoFile) {}

  /** What to write before a package's names at a node, or at the top level: `name.`, or nothing for a dot import. */
  qualifier(path: string, at: Node | undefined, preferred: string = usualNames(path)[0] ?? ''): string {
    const isVisible = (name: string): boolean => !at || !localAt(at, name);
    for (const { path: imported, names } of this.file.imports) {
      if (imported !== path || names[0] === '_') continue;
      if (names[0] === '.') return '';
      const name =
        names.find((each) => this.file.offsetsOf(each).some((at) => isQualifier(this.file, at))) ?? names[0] ?? '';
      if (isVisible(name)) return `${name}.`;
    }
    const known = this.added.find((each) => each.path === path && isVisible(each.name));
    if (known) return `${known.name}.`;

    const isTaken = (name: string): boolean =>
      !isVisible(name) ||
      this.file.imports.some(({ names }) => names.includes(name)) ||
      this.added.some((each) => each.name === name) ||
      isDeclaredInPackage(this.file, name);
    let name = preferred;
    for (let count = 1; isTaken(name); count++) name = `${preferred}pkg${count > 1 ? count : ''}`;
    this.added.push({ path, name });
    return `${name}.`;
  }

  /** With `\n` for line ends. */
  edits(): TextEdit[] {
    const { file } = this;
    const sorted = this.added.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
    const spec = ({ path, name }: (typeof sorted)[number]): string =>
      name === path.split('/').at(-1) ? `"${path}"` : `${name} "${path}"`;
    const runs = runsOf(file);
    const [first] = runs[0] ?? [];
    if (sorted.length === 0) return [];

    if (!first) {
      const last = file.imports.at(-1)?.section ?? file.declarations[0] ?? { end: 0 };
      const groups = [true, false].map((standard) => sorted.filter(({ path }) => isStandardLibrary(path) === standard));
      const lines = groups.filter((group) => group.length > 0).map((group) => group.map((each) => `\t${spec(each)}\n`));
      const block = `(\n${lines.map((group) => group.join('')).join('\n')})`;
      const start = afterTrailingComment(file, last.end);
      return [{ start, end: start, text: `\n\nimport ${sorted.length === 1 ? sorted.map(spec).join('') : block}` }];
    }

    const indent = indentAt(file.text, first.start);
    const line = (each: (typeof sorted)[number]): string => `${indent}${spec(each)}\n`;
    const edits: TextEdit[] = [];
    const insert = (start: number, text: string): number => edits.push({ start, end: start, text });
    const withoutRun = sorted.filter(({ path }) => !closestRun(runs, path));
    const standard = withoutRun.filter(({ path }) => isStandardLibrary(path));
    const others = withoutRun.filter(({ path }) => !isStandardLibrary(path));
    if (standard.length > 0) insert(nextLineStart(file.text, first.section.start), `${standard.map(line).join('')}\n`);
    for (const each of sorted) {
      const run = closestRun(runs, each.path);
      const before = run?.findLast(
        ({ path, alias }) => path < each.path || (path === each.path && (alias ?? '') < each.name),
      );
      if (before) insert(nextLineStart(file.text, before.end), line(each));
      else if (run?.[0]) insert(lineStart(file.text, run[0].start), line(each));
    }
    if (others.length > 0) {
      insert(nextLineStart(file.text, runs.at(-1)?.at(-1)?.end ?? first.end), `\n${others.map(line).join('')}`);
    }
    return edits;
  }
}

/** The end of the line at an offset if only a comment follows there, and otherwise the offset. */
export function afterTrailingComment({ text }: GoFile, offset: number): number {
  const end = lineEnd(text, offset);
  return /^\s*(\/\/.*)?$/.test(text.slice(offset, end)) ? end : offset;
}

/** The runs of adjacent lines in `import (…)` blocks, each of which gofmt sorts. */
function runsOf({ text, imports }: GoFile): Import[][] {
  const runs: Import[][] = [];
  for (const each of imports) {
    const alone = startsItsLine(text, each.start) && nextLineStart(text, each.end) < each.section.end;
    if (!alone || !/^\s*(\/\/.*|\/\*.*\*\/\s*)?$/.test(text.slice(each.end, lineEnd(text, each.end)))) continue;
    const run = runs.at(-1);
    if (run && nextLineStart(text, run.at(-1)?.end ?? 0) === lineStart(text, each.start)) run.push(each);
    else runs.push([each]);
  }
  return runs;
}

/** The run that has the import with the most similar path. */
function closestRun(runs: readonly Import[][], path: string): Import[] | undefined {
  let best: Import[] | undefined;
  let longest = -1;
  for (const run of runs) {
    for (const other of run) {
      if (isStandardLibrary(other.path) !== isStandardLibrary(path)) continue;
      let shared = 0;
      while (!isStandardLibrary(path) && shared < path.length && path[shared] === other.path[shared]) shared++;
      if (shared > longest) [best, longest] = [run, shared];
    }
  }
  return best;
}

/** Whether a file's code uses an import. Blank and dot imports count as used. */
export function isUsed(file: GoFile, { names, section }: Import): boolean {
  const isUse = (offset: number): boolean => {
    if (offset < section.end || !isQualifier(file, offset)) return false;
    const node = file.nodeAt(offset);
    return !node || !localAt(node);
  };
  return names.some((name) => name === '_' || name === '.' || file.offsetsOf(name).some(isUse));
}

/** Whether the name at an offset is the `a` of `a.b`. */
function isQualifier(file: GoFile, offset: number): boolean {
  return file.tokenAfterName(offset) === '.' && !file.qualifierAt(offset);
}
