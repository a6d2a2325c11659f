import { readFileSync } from 'node:fs';
import { structuredPatch } from 'diff';
import type { FixedFile } from '../../engine/fix-loop';
import { printable } from '../../report/plain-text';
import { encode, encodingOf } from '../../workspace/encoding';
import { colour, display } from '../terminal';

/** A unified diff that `git apply` and `patch -p1` take. On a terminal it is made printable instead. */
export function unifiedDiff({ path, before, after }: FixedFile, forTerminal: boolean): Buffer {
  const { charset, bom } = encodingOf(readFileSync(path));
  const mark = bom && charset === 'utf8' ? '\ufeff' : '';
  const { hunks } = structuredPatch('', '', mark + before, mark + after, '', '', { context: 3 });
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  const lines = [
    `--- ${header(`a/${display(path)}`)}`,
    `+++ ${header(`b/${display(path)}`)}`,
    ...hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
  ];
  const shown = forTerminal ? lines.map((line) => paint(printable(line.replace(/\r$/, '')))) : lines;
  return encode(`${shown.join('\n')}\n`, { charset: 'utf8', bom: false });
}

/** As git writes it: quoted if it holds a control character, and ended by a tab if it holds a space. */
function header(name: string): string {
  const octal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  const escaped = name.replace(/[\p{Cc}"\\]/gu, octal);
  if (escaped !== name) return `"${escaped}"`;
  return name.includes(' ') ? `${name}\t` : name;
}

function paint(line: string): string {
  if (line.startsWith('@')) return colour.cyan(line);
  if (line.startsWith('+')) return colour.green(line);
  return line.startsWith('-') ? colour.red(line) : line;
}
