import { Session } from 'node:inspector';
import { getHeapStatistics } from 'node:v8';

/** A smaller heap is left to V8. Only a workspace of thousands of files needs more. */
const SMALL_HEAP = 72 * 1024 * 1024;
const GROWTH = 1.15;

/** It talks to this process's own V8, and opens no port. */
const inspector = new Session();
inspector.connect();
let limit = SMALL_HEAP;

/**
 * V8 lets the heap grow to four times what is in use before it collects the garbage, and seldom compacts it. A server
 * stays open all day, so it asks for both sooner. A cap on the heap would do less, and would crash a large workspace.
 */
export function collectGarbageIfGrown(): void {
  if (getHeapStatistics().total_physical_size < limit) return;
  limit = Infinity;
  inspector.post('HeapProfiler.collectGarbage', () => {
    limit = Math.max(SMALL_HEAP, GROWTH * getHeapStatistics().total_physical_size);
  });
}
