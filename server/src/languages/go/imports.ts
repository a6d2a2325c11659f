import type { TextEdit } from '../../engine/text/edits';
import { indentAt, lineEnd, lineStart, nextLineStart, startsItsLine } from '../../engine/text/lines';
import { usualNames, type GoFile, type Import } from './file';
import type { Node } from './node';
import { neighboursHolding } from './packages';
import { declaredIn, localAt } from './scope';

/** Whether some file of the directory declares a name at its top level, in any build. */
export function isDeclaredNear(file: GoFile, name: string): boolean {
  return neighboursHolding(file, name).some((each) => each.packageName === file.packageName && declaredIn(each, name));
}

/** The imports that one fix adds to one file. */
export class NewImports {
  private readonly added: { readonly path: string; readonly name: string }[] = [];

  constructor(private readonly file: GoFile) {}

  /** What to write before a package's names at a node, or at the top level: `name.`, or nothing for a dot import. */
  qualifier(path: string, at: Node | undefined, preferred: string = usualNames(path)[0] ?? ''): string {
    const visible = (name: string): boolean => !at || !localAt(at, name);
    for (const { path: imported, names } of this.file.imports) {
      if (imported !== path || names[0] === '_') continue;
      if (names[0] === '.') return '';
      const name = [...names, preferred].find((each) => isQualifier(this.file, each, names)) ?? names[0] ?? '';
      if (visible(name)) return `${name}.`;
    }
    const known = this.added.find((each) => each.path === path && visible(each.name));
    if (known) return `${known.name}.`;

    const taken = (name: string): boolean =>
      !visible(name) ||
      this.file.imports.some(({ names }) => names.includes(name)) ||
      this.added.some((each) => each.name === name) ||
      isDeclaredNear(this.file, name);
    let name = preferred;
    for (let count = 1; taken(name); count++) name = `${preferred}pkg${count > 1 ? count : ''}`;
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
      const groups = [true, false].map((standard) => sorted.filter(({ path }) => isStandard(path) === standard));
      const lines = groups.filter((group) => group.length > 0).map((group) => group.map((each) => `\t${spec(each)}\n`));
      const block = `(\n${lines.map((group) => group.join('')).join('\n')})`;
      const end = lineEnd(file.text, last.end);
      const start = /^\s*(\/\/.*)?$/.test(file.text.slice(last.end, end)) ? end : last.end;
      return [{ start, end: start, text: `\n\nimport ${sorted.length === 1 ? sorted.map(spec).join('') : block}` }];
    }

    const indent = indentAt(file.text, first.start);
    const line = (each: (typeof sorted)[number]): string => `${indent}${spec(each)}\n`;
    const edits: TextEdit[] = [];
    const insert = (start: number, text: string): number => edits.push({ start, end: start, text });
    const homeless = sorted.filter(({ path }) => !closestRun(runs, path));
    const standard = homeless.filter(({ path }) => isStandard(path));
    const others = homeless.filter(({ path }) => !isStandard(path));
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

function isQualifier(file: GoFile, name: string, names: readonly string[]): boolean {
  return names.includes(name) && file.offsetsOf(name).some((offset) => file.text[offset + name.length] === '.');
}

function isStandard(path: string): boolean {
  return !/^[^/]*\./.test(path);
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

function closestRun(runs: readonly Import[][], path: string): Import[] | undefined {
  let best: Import[] | undefined;
  let longest = -1;
  for (const run of runs) {
    for (const other of run) {
      if (isStandard(other.path) !== isStandard(path)) continue;
      let shared = 0;
      while (!isStandard(path) && shared < path.length && path[shared] === other.path[shared]) shared++;
      if (shared > longest) [best, longest] = [run, shared];
    }
  }
  return best;
}

/** Whether a file's code uses an import. Blank and dot imports count as used. */
export function isUsed(file: GoFile, { names, section }: Import): boolean {
  return names.some(
    (name) =>
      name === '_' ||
      name === '.' ||
      file.offsetsOf(name).some((offset) => {
        if (offset < section.end || file.qualifierAt(offset) !== undefined) return false;
        if (!/^\s*[./]/.test(file.text.slice(offset + name.length, offset + name.length + 20))) return false;
        const node = file.nodeAt(offset);
        return !node || !localAt(node);
      }),
  );
}
