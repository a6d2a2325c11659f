import { Session } from 'node:inspector';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MEGABYTE = 1024 * 1024;
/** A smaller heap is left to V8. */
const SMALL_HEAP = 72 * MEGABYTE;
/** Only a workspace of thousands of files has more in use. */
const LARGE_WORKSPACE = 44 * MEGABYTE;
const MANY_FILES = 5000;
const GROWTH = 1.12;

/** It talks to this process's own V8, and opens no port. */
const inspector = new Session();
inspector.connect();
let limit = SMALL_HEAP;

/** To inline functions, V8's compiler takes about 10 MB for good. A large workspace does without, and checks a sixth slower. */
export function prepareMemoryFor(files: number): void {
  if (files >= MANY_FILES) setFlagsFromString('--no-turbo-inlining');
}

/**
 * V8 lets the heap grow to four times what is in use before it collects the garbage, and seldom compacts it. A server
 * stays open all day, so it asks for both sooner. A cap on the heap would do less, and would crash a large workspace.
 */
export function collectGarbageIfGrown(): void {
  if (sizeOfOldObjects() < limit) return;
  limit = Infinity;
  inspector.post('HeapProfiler.collectGarbage', () => {
    const inUse = sizeOfOldObjects();
    limit = Math.max(SMALL_HEAP, GROWTH * inUse);
    // The collection has shrunk the space for new objects. This keeps it from growing back to 32 MB.
    if (inUse > LARGE_WORKSPACE) setFlagsFromString('--semi-space-growth-factor=1');
  });
}

function sizeOfOldObjects(): number {
  const spaces = getHeapSpaceStatistics().filter(({ space_name: name }) => !name.startsWith('new'));
  return spaces.reduce((sum, space) => sum + space.physical_space_size, 0);
}
