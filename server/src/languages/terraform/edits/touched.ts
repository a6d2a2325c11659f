import type { Span } from '../../../engine/text/spans';
import type { Block, Document } from '../syntax/model';

/** The top-level blocks that any of the spans reaches into, in order. */
export function blocksTouching({ blocks }: Document, spans: readonly Span[]): Block[] {
  const touched = new Set<Block>();
  for (const span of spans) {
    let [low, high] = [0, blocks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((blocks[middle]?.end ?? 0) <= span.start) low = middle + 1;
      else high = middle;
    }
    for (let block = blocks[low]; block && block.start < span.end; block = blocks[++low]) touched.add(block);
  }
  return [...touched].sort((a, b) => a.start - b.start);
}
