import type { AppliedFix, FixedFile } from '../../engine/fix/request';
import { groupBy } from '../../engine/model/group-by';
import type { TaggedEdit } from '../../engine/text/edit-log';
import { spansAfter } from '../../engine/text/edits';
import { countStartingBy, sortSpans, type Span } from '../../engine/text/spans';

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
  // Each entry's own span lies in the text between the runs, which gives insertions at one offset their order.
  const ticked = first.flatMap(({ path, before, changes }) => {
    const spans = spansAfter(changes);
    return changes.map((change, index) => ({
      ...change,
      ...spans[index],
      path,
      before,
      original: change,
      ticked: true,
    }));
  });
  const unticked = second.flatMap((file) => {
    const { path, before, changes } = firstByPath.get(file.path) ?? { ...file, changes: [] };
    const spans = spansAfter(changes);
    return file.changes.map((change) => ({
      ...change,
      path,
      before,
      original: spanBefore(change, changes, spans),
      ticked: false,
    }));
  });

  const byFix = groupBy(
    unticked.flatMap((entry) => entry.fixes.map((fix) => ({ fix, entry }))),
    ({ fix }) => fix,
  );
  const dropped = new Set(unticked.filter(({ original }) => !original));
  // The set grows while it is read, since a dropped change takes along every fix that shares it.
  for (const { fixes } of dropped) {
    for (const fix of fixes) {
      for (const { entry } of byFix.get(fix) ?? []) dropped.add(entry);
      byFix.delete(fix);
    }
  }

  const kept = sortSpans([...ticked, ...unticked.filter((entry) => !dropped.has(entry))]);
  return [...groupBy(kept, ({ path }) => path)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, entries]) => {
      const changes = entries.flatMap(({ original, text, fixes, ticked }) =>
        original ? { ...original, text, fixes, ticked } : [],
      );
      return { path, before: entries[0].before, changes: joinNearby(entries[0].before, changes) };
    });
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
