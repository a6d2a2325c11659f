import type { Problem, Rewrite } from '../../../engine/check/language';
import { groupBy } from '../../../engine/model/group-by';
import { spansAfter } from '../../../engine/text/edits';
import { isTerragruntFile, parseDocument } from '../syntax/document';
import { blocksTouching, textOf, type Block, type Document } from '../syntax/tree';
import { askHcl2json } from './hcl2json';

/** HashiCorp's parser needs hundreds of bytes of memory for each byte of text. */
const LONGEST_WHOLE_FILE = 128 * 1024;
const LONGEST_BLOCK = 512 * 1024;
const TEMPLATE_SYNTAX = /[$%]\{/;

/** A fixed file must parse, also for HashiCorp's parser, and the blocks that were not edited must be as they were. */
export async function validate({ path, before, after, edits, limits }: Rewrite): Promise<Problem | undefined> {
  const now = parseDocument(path, after, limits);
  const edited = blocksTouching(now, spansAfter(edits));
  // This comes before the second parse, since the tree of such a block can take hundreds of megabytes.
  if (now.syntax !== 'json' && edited.some(({ start, end }) => end - start > LONGEST_BLOCK)) {
    return { reason: `HashiCorp's parser cannot check a block that is longer than ${LONGEST_BLOCK / 1024} KB.` };
  }
  const old = parseDocument(path, before, limits);
  const problem = now.problems.at(-1);
  const isWorse = now.problems.length > old.problems.length || edited.some(({ broken }) => broken);
  if (problem && (isWorse || now.syntax === 'json')) return { reason: `The result does not parse. ${problem.reason}` };
  if (now.syntax === 'json') return undefined;
  if (isTerragruntFile(path) && after.split(TEMPLATE_SYNTAX).length > before.split(TEMPLATE_SYNTAX).length) {
    return { reason: 'Terragrunt would take the new code for a part of its own template.' };
  }
  if (textWithout(old, blocksTouching(old, edits)) !== textWithout(now, edited)) {
    return { reason: 'The result differs outside the blocks that were edited.' };
  }
  // Of a file that is long, or half-typed somewhere else, it gets the edited blocks alone.
  const whole = after.length <= LONGEST_WHOLE_FILE && !problem;
  for (const text of whole ? [after] : inPieces(now, edited)) {
    const objection = await askHcl2json(text, limits.parseMilliseconds * (2 + text.length / LONGEST_WHOLE_FILE));
    if (objection) return objection;
  }
  return undefined;
}

/** The text of some blocks, in pieces that are each about as long as the longest whole file. */
function inPieces(document: Document, blocks: readonly Block[]): string[] {
  const pieces = groupBy(blocks, ({ start }) => Math.floor(start / LONGEST_WHOLE_FILE));
  return [...pieces.values()].map((piece) => piece.map((block) => `${textOf(document, block)}\n`).join(''));
}

function textWithout(document: Document, blocks: readonly Block[]): string {
  const leftOut = new Set(blocks);
  return document.blocks.flatMap((block) => (leftOut.has(block) ? [] : textOf(document, block).trimEnd())).join('\n');
}
