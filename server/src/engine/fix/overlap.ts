import type { Fix } from '../model/fix';
import type { FileEdit } from '../text/edits';
import { countStartingBy, mergeSpans, type FileSpan } from '../text/spans';

export function editKey({ path, start, end, text }: FileEdit): string {
  return `${start} ${end} ${path}\0${text}`;
}

/** An insertion has no order against what it touches, so it also collides at the edges. */
function collide(a: FileSpan, b: FileSpan | undefined): boolean {
  if (!b) return false;
  const inserts = a.start === a.end || b.start === b.end;
  return inserts ? a.start <= b.end && b.start <= a.end : a.start < b.end && b.start < a.end;
}

/** Takes fixes in order, and leaves out each that overlaps one already taken. Identical edits are shared. */
export function withoutOverlaps<T extends { readonly fix: Fix }>(candidates: readonly T[]): T[] {
  const taken = new Map<string, FileSpan[]>();
  const shared = new Set<string>();
  return candidates.filter(({ fix }) => {
    const own = fix.edits.filter((edit) => !shared.has(editKey(edit)));
    // With no edit of its own, a fix is one that has been taken already, for another finding.
    const spans = own.length === 0 ? [] : mergeSpans([...own, ...(fix.claims ?? [])]);
    const blocked = spans.some((span) => {
      const others = taken.get(span.path) ?? [];
      const index = countStartingBy(others, span.start);
      return collide(span, others[index - 2]) || collide(span, others[index - 1]) || collide(span, others[index]);
    });
    if (blocked) return false;
    for (const span of spans) {
      const others = taken.get(span.path) ?? [];
      others.splice(countStartingBy(others, span.start), 0, span);
      taken.set(span.path, others);
    }
    for (const edit of fix.edits) shared.add(editKey(edit));
    return true;
  });
}
