import { SkippedFileError } from '../../../engine/model/errors';
import { indentAt } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Captures } from '../semantics/patterns';
import type { Node } from '../syntax/file';
import type { Imports } from '../syntax/names';
import type { Token } from '../syntax/scanned-text';
import { indentBy, movableText, type GoEdits } from './go-edits';

const HOLE = /([({]|, )?\$(\w+)(\.\.\.)?(?=([)}.]?))/g;
const TOKEN = /\/\/[^\n]*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[\w\u0080-\uffff]+|\S/g;

/** Replaces a node by a template whose holes are filled in. Only the tokens that differ are edited. */
export function replaceWithTemplate(
  edits: GoEdits,
  node: Node,
  template: string,
  imports: Imports,
  captures: Captures,
): GoEdits {
  return replaceDifference(edits, node, fillHoles(edits.withImports(template, imports, node), captures));
}

/** Fills in a template. The result holds text from `movableText`. */
export function fillHoles(template: string, captures: Captures): string {
  let length = 0;
  return template.replace(HOLE, (written, ...[lead = '', name = '', rest, next = '']: (string | undefined)[]) => {
    const nodes = captures.get(name);
    if (!nodes) return written;
    const [first] = nodes;
    if (!first) return lead === ', ' ? '' : lead;
    const { file, parent: list } = first;
    // A template that repeats a hole multiplies the code in it, and does so again in each pass of a fix.
    length += (nodes.at(-1) ?? first).end - first.start;
    if (length > file.limits.fileMegabytes * 2 ** 20) {
      throw new SkippedFileError('A fix from a pack would make the file too large (limits.fileMegabytes).');
    }
    if (rest && /^(\(\)|\{\})$/.test(lead + next) && list?.children.length === nodes.length) {
      return lead + movableText(file, { start: list.start + 1, end: list.end - 1 });
    }
    const code = nodes.map((node) => movableText(file, node)).join(', ');
    return lead + (next === '.' && /^(unary|binary)_expression$/.test(first.type) ? `(${code})` : code);
  });
}

/** The tokens that carry meaning: no comments, and no comma before a closing bracket. */
function tokensOf(code: string): Token[] {
  return [...code.matchAll(TOKEN)]
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }))
    .filter(({ text }) => !/^\/[/*]/.test(text))
    .filter(({ text }, index, all) => text !== ',' || !/^[)}\]]$/.test(all[index + 1]?.text ?? ''));
}

/**
 * Turns a node into other code by replacing only the tokens between what the two have in common at their start and at
 * their end. So line breaks and comments outside the change stay as they are.
 */
function replaceDifference(edits: GoEdits, node: Node, code: string): GoEdits {
  const source = node.text;
  const before = tokensOf(source);
  const after = tokensOf(code);
  const same = (a: Token | undefined, b: Token | undefined): boolean => a?.text === indentBy(b?.text ?? '', '');
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && same(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;

  const gap = (tokens: readonly Token[], text: string): Span => ({
    start: tokens[head - 1]?.end ?? 0,
    end: tokens[tokens.length - tail]?.start ?? text.length,
  });
  const outer = gap(before, source);
  const wanted = gap(after, code);
  let { start, end } = outer;
  let text = code.slice(wanted.start, wanted.end);
  const first = head + tail < before.length ? before[head] : undefined;
  const last = first && before.at(-1 - tail);
  const attachesLeft = /^[,)}\][]/.test(text || (before[before.length - tail]?.text ?? ''));
  const leading = first?.start ?? (attachesLeft ? start : end);
  const trailing = last?.end ?? leading;
  const isLayout = (from: number, to: number): boolean => /[\n/]/.test(source.slice(from, to));
  const deletes = text.trim() === '';
  if (isLayout(start, leading) && !(deletes && attachesLeft)) [start, text] = [leading, text.trimStart()];
  if (isLayout(trailing, end) && !(deletes && start === leading && isLayout(outer.start, leading))) {
    [end, text] = [trailing, text.trimEnd()];
  }
  const span = { start: node.start + start, end: node.start + end };
  return edits.splice(node.file, span, indentBy(text, indentAt(node.file.text, span.start)));
}
