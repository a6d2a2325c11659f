import type { Problem, Rewrite } from '../../../engine/check/language';
import { spansAfter } from '../../../engine/text/edits';
import { parseDocument } from '../syntax/document';
import { blocksTouching, textOf, type Block, type Document } from '../syntax/tree';
import { askHcl2json } from './hcl2json';

/** HashiCorp's parser needs hundreds of bytes of memory for each byte of text. */
const LONGEST_WHOLE_FILE = 128 * 1024;

/** A fixed file must parse, also for HashiCorp's parser, and the blocks that were not edited must be as they were. */
export async function validate({ path, before, after, edits, limits }: Rewrite): Promise<Problem | undefined> {
  const [old, now] = [parseDocument(path, before, limits), parseDocument(path, after, limits)];
  const edited = blocksTouching(now, spansAfter(edits));
  const problem = now.problems.at(-1);
  const isWorse = now.problems.length > old.problems.length || edited.some(({ broken }) => broken);
  if (problem && (isWorse || now.syntax === 'json')) return { reason: `The result does not parse. ${problem.reason}` };
  if (now.syntax === 'json') return undefined;
  if (textWithout(old, blocksTouching(old, edits)) !== textWithout(now, edited)) {
    return { reason: 'The result differs outside the blocks that were edited.' };
  }
  // Of a file that is long, or half-typed somewhere else, it gets the edited blocks alone.
  const whole = after.length <= LONGEST_WHOLE_FILE && !problem;
  const text = whole ? after : edited.map((block) => `${textOf(now, block)}\n`).join('');
  return askHcl2json(text, limits.parseMilliseconds * (2 + text.length / LONGEST_WHOLE_FILE));
}

function textWithout(document: Document, blocks: readonly Block[]): string {
  const leftOut = new Set(blocks);
  return document.blocks.flatMap((block) => (leftOut.has(block) ? [] : textOf(document, block).trimEnd())).join('\n');
}
