import { readFileSync } from 'node:fs';
import { formatPatch, FILE_HEADERS_ONLY, structuredPatch } from 'diff';
import type { FixedFile } from '../../engine/fix/request';
import { printable } from '../../report/plain-text';
import { markedEncoding } from '../../workspace/encoding';
import { colour, display } from '../terminal';

/** A unified diff that `git apply` and `patch -p1` take. On a terminal it is made printable instead. */
export function unifiedDiff({ path, before, after }: FixedFile, forTerminal: boolean): string {
  const mark = markedEncoding(readFileSync(path)) === 'utf-8' ? '\ufeff' : '';
  const name = display(path);
  // Git ends a name that holds a space with a tab, and an empty header gives that.
  const header = name.includes(' ') ? '' : undefined;
  const patch = structuredPatch(`a/${name}`, `b/${name}`, mark + before, mark + after, header, header, { context: 3 });
  const text = formatPatch(patch, FILE_HEADERS_ONLY);
  return forTerminal ? text.split(/\r?\n/).map(printable).map(paint).join('\n') : text;
}

function paint(line: string): string {
  if (line.startsWith('@')) return colour.cyan(line);
  if (line.startsWith('+')) return colour.green(line);
  return line.startsWith('-') ? colour.red(line) : line;
}
