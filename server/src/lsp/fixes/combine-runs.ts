import type { AppliedFix, FixedFile } from '../../engine/fix/request';
import { groupBy } from '../../engine/model/group-by';
import type { TaggedEdit } from '../../engine/text/edit-log';
import { spansAfter } from '../../engine/text/edits';
import { countStartingBy, type Span } from '../../engine/text/spans';

export interface PreviewChange extends TaggedEdit<AppliedFix> {
  readonly ticked: boolean;
}

export interface PreviewFile {
  readonly path: string;
  readonly before: string;
  /** Against `before`, sorted. Any subset of them can be applied. */
  readonly changes: readonly PreviewChange[];
}

const NEARBY_LINES = 12;

/**
 * Turns two runs of fixes, the second made on the result of the first, into changes of the original text. The first
 * run's are ticked. A fix that rewrites what the first run wrote cannot be offered on its own, and is left out whole.
 */
export function combineRuns(first: readonly FixedFile[], second: readonly FixedFile[]): PreviewFile[] {
  const firstByPath = new Map(first.map((file) => [file.path, file]));
  // Each change has an `original` place, and one `between` the runs, which gives insertions at one offset their order.
  const ticked = first.flatMap((file) => {
    const spans = spansAfter(file.changes);
    return file.changes.map((change, index) => ({ file, change, original: change, between: spans[index] ?? change }));
  });
  const unticked = second.flatMap((later) => {
    const file = firstByPath.get(later.path) ?? { ...later, changes: [] };
    const spans = spansAfter(file.changes);
    const place = (change: Span): Span | undefined => spanBefore(change, file.changes, spans);
    return later.changes.map((change) => ({ file, change, original: place(change), between: change }));
  });

  const pairs = unticked.flatMap((entry) => entry.change.fixes.map((fix) => ({ fix, entry })));
  const byFix = groupBy(pairs, ({ fix }) => fix);
  const dropped = new Set(unticked.filter(({ original }) => !original));
  // The set grows while it is read, since a dropped change takes along every fix that shares it.
  for (const { change } of dropped) {
    for (const fix of change.fixes) {
      for (const { entry } of byFix.get(fix) ?? []) dropped.add(entry);
      byFix.delete(fix);
    }
  }

  const kept = [...ticked, ...unticked.filter((entry) => !dropped.has(entry))]
    .map((entry, index) => ({ ...entry, ticked: index < ticked.length }))
    .sort(({ between: a }, { between: b }) => a.start - b.start || a.end - b.end);
  const files = [...groupBy(kept, ({ file }) => file.path)].map(([path, entries]) => {
    const { before } = entries[0].file;
    const changes = entries.map(({ change, original, ticked }) => ({ ...change, ...original, ticked }));
    return { path, before, changes: joinNearby(before, changes) };
  });
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Where a span of the text after `changes`, whose new texts lie at `spans`, was before. Undefined if it overlaps one. */
function spanBefore(span: Span, changes: readonly Span[], spans: readonly Span[]): Span | undefined {
  let index = countStartingBy(spans, span.start) - 1;
  const at = spans[index];
  // An insertion at the very start of a new text comes before that text.
  if (at && at.start === span.start && at.end > at.start && span.end === span.start) index--;
  const [previous, next] = [spans[index], spans[index + 1]];
  if ((previous && previous.end > span.start) || (next && next.start < span.end)) return undefined;
  const shift = (changes[index]?.end ?? 0) - (previous?.end ?? 0);
  return { start: span.start + shift, end: span.end + shift };
}

/** A preview has a tick for each edit, so the nearby edits of one fix are made one, to be taken or left together. */
function joinNearby(before: string, changes: readonly PreviewChange[]): PreviewChange[] {
  const result: PreviewChange[] = [];
  for (const change of changes) {
    const last = result.at(-1);
    const gap = before.slice(last?.end ?? change.start, change.start);
    if (last?.fixes.some((fix) => change.fixes.includes(fix)) && gap.split('\n').length <= NEARBY_LINES) {
      const fixes = [...new Set([...last.fixes, ...change.fixes])];
      result[result.length - 1] = { ...last, fixes, end: change.end, text: last.text + gap + change.text };
    } else result.push(change);
  }
  return result;
}
