import type { AppliedFix, FixedFile } from '../../engine/fix/request';
import type { TaggedEdit } from '../../engine/text/edit-log';
import { spansAfter } from '../../engine/text/edits';
import { countStartingBy, type Span } from '../../engine/text/spans';

export interface TickedChange extends TaggedEdit<AppliedFix> {
  readonly ticked: boolean;
}

export interface LayeredFile {
  readonly path: string;
  readonly before: string;
  /** Against `before`, sorted. Any subset of them can be applied. */
  readonly changes: readonly TickedChange[];
}

const NEARBY_LINES = 12;

/** A span of the text after `changes`, as a span of the text before them. Undefined if it reaches into one. */
function beneath(span: Span, changes: readonly TaggedEdit<AppliedFix>[], spans: readonly Span[]): Span | undefined {
  let index = countStartingBy(spans, span.start) - 1;
  const at = spans[index];
  if (at && at.start === span.start && at.end > at.start && span.end === span.start) index--;
  const [previous, next] = [spans[index], spans[index + 1]];
  if ((previous && previous.end > span.start) || (next && next.start < span.end)) return undefined;
  const shift = (changes[index]?.end ?? 0) - (previous?.end ?? 0);
  return { start: span.start + shift, end: span.end + shift };
}

/** A preview has a tick for each edit, so the nearby edits of one fix are made one, which cannot be torn apart. */
function joined(before: string, changes: readonly TickedChange[]): TickedChange[] {
  const result: TickedChange[] = [];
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

/**
 * Lays a second run of fixes, made on the result of the first, beside the first against the original text.
 * A fix that rewrites what the first run wrote cannot be offered on its own, so it is left out, in all its files.
 */
export function layer(first: readonly FixedFile[], second: readonly FixedFile[]): LayeredFile[] {
  const firsts = new Map(first.map((file) => [file.path, file]));
  const placed = second.flatMap(({ path, changes }) => {
    const under = firsts.get(path)?.changes ?? [];
    const spans = spansAfter(under);
    return changes.map((change) => ({ path, change, span: beneath(change, under, spans) }));
  });

  const byFix = new Map<AppliedFix, typeof placed>();
  for (const entry of placed) {
    for (const fix of entry.change.fixes) {
      const entries = byFix.get(fix);
      if (entries) entries.push(entry);
      else byFix.set(fix, [entry]);
    }
  }
  const dropped = new Set(placed.filter(({ span }) => !span));
  for (const { change } of dropped) {
    for (const fix of change.fixes) {
      for (const entry of byFix.get(fix) ?? []) dropped.add(entry);
      byFix.delete(fix);
    }
  }

  // Insertions at one offset keep the order that they have in the first run's result.
  const files = new Map<string, { before: string; entries: { change: TickedChange; order: Span }[] }>();
  for (const { path, before } of second) files.set(path, { before, entries: [] });
  for (const { path, before, changes } of first) {
    const spans = spansAfter(changes);
    const entries = changes.map((change, index) => ({
      change: { ...change, ticked: true },
      order: spans[index] ?? change,
    }));
    files.set(path, { before, entries });
  }
  for (const entry of placed) {
    if (dropped.has(entry)) continue;
    files
      .get(entry.path)
      ?.entries.push({ change: { ...entry.change, ...entry.span, ticked: false }, order: entry.change });
  }
  return [...files]
    .filter(([, { entries }]) => entries.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, { before, entries }]) => ({
      path,
      before,
      changes: joined(
        before,
        entries.sort((a, b) => a.order.start - b.order.start || a.order.end - b.order.end).map(({ change }) => change),
      ),
    }));
}
