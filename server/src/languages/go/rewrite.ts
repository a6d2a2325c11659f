import { indentAt } from '../../engine/text/lines';
import type { Span } from '../../engine/text/spans';
import { indented, type Draft } from './draft';
import type { Node } from './node';

const TOKEN = /\/\/[^\n]*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[\w\u0080-\uffff]+|\S/g;

interface Token extends Span {
  readonly text: string;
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
 * their end. So line breaks and comments outside the change stay as they are. `code` may hold text from `lifted`.
 */
export function rewrite(draft: Draft, node: Node, code: string): Draft {
  const source = node.text;
  const before = tokensOf(source);
  const after = tokensOf(code);
  const same = (a: Token | undefined, b: Token | undefined): boolean => a?.text === indented(b?.text ?? '', '');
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
  return draft.splice(node.file, span, indented(text, indentAt(node.file.text, span.start)));
}
