import type { TextEdit } from '../../engine/text/edits';

interface Trail {
  readonly index: number;
  readonly previous: Trail | undefined;
}

/** Which of the sorted changes turn `before` into `after`. Undefined if no subset of them does. */
export function acceptedChanges<T extends TextEdit>(
  before: string,
  changes: readonly T[],
  after: string,
): T[] | undefined {
  // By offset in `after`, one way to have got there. Few ways survive each stretch of unchanged text.
  let ways = new Map<number, Trail | undefined>([[0, undefined]]);
  let cursor = 0;
  for (const [index, { start, end, text }] of changes.entries()) {
    const [gap, old] = [before.slice(cursor, start), before.slice(start, end)];
    const next = new Map<number, Trail | undefined>();
    for (const [offset, trail] of ways) {
      if (!after.startsWith(gap, offset)) continue;
      const at = offset + gap.length;
      if (after.startsWith(old, at) && !next.has(at + old.length)) next.set(at + old.length, trail);
      if (after.startsWith(text, at)) next.set(at + text.length, { index, previous: trail });
    }
    ways = next;
    cursor = end;
  }
  const tail = before.slice(cursor);
  if (!after.endsWith(tail) || !ways.has(after.length - tail.length)) return undefined;
  const taken = new Set<number>();
  for (let trail = ways.get(after.length - tail.length); trail; trail = trail.previous) taken.add(trail.index);
  return changes.filter((_, index) => taken.has(index));
}
