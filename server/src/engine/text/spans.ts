/** A half-open range of UTF-16 offsets into a file's text, which never includes a byte order mark. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface FileSpan extends Span {
  readonly path: string;
}

export interface SourceFile {
  /** Absolute, with forward slashes on every platform. */
  readonly path: string;
  readonly text: string;
}

export function sortSpans<T extends Span>(spans: readonly T[]): T[] {
  return spans.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** How many items at the start of a sorted list pass a test, found by binary search. */
export function partitionPoint<T>(sorted: readonly T[], isBefore: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the sorted spans start at or before an offset. */
export function countStartingBy(spans: readonly Span[], offset: number): number {
  return partitionPoint(spans, ({ start }) => start <= offset);
}

/** Sorted, with those that touch or overlap joined. */
export function mergeSpans(spans: readonly FileSpan[]): FileSpan[] {
  const lastInFile = new Map<string, { path: string; start: number; end: number }>();
  const result: FileSpan[] = [];
  for (const { path, start, end } of sortSpans(spans)) {
    const last = lastInFile.get(path);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else {
      const span = { path, start, end };
      lastInFile.set(path, span);
      result.push(span);
    }
  }
  return result;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
