import { Session } from 'node:inspector';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/**
 * V8 lets the heap grow to four times what is in use before it collects the garbage, and seldom compacts it. A server
 * stays open all day, so it asks for both sooner. A cap on the heap would do less, and would crash a large workspace.
 */

const MEGABYTE = 1024 * 1024;
/** A smaller heap is left to V8. */
const SMALL_HEAP = 64 * MEGABYTE;
const GROWTH = 1.08;
const MANY_FILES = 5000;
const PAUSE_MILLISECONDS = 2000;
/** Less compiled code, and a small space for new objects. Checks are slower with them. */
const FRUGAL_FLAGS = '--optimize-for-size --no-sparkplug --no-turbo-inlining --semi-space-growth-factor=1';

/** It talks to this process's own V8, and opens no port. */
const inspector = new Session();
inspector.connect();
let limit = SMALL_HEAP;
let isLarge = false;
let pause: NodeJS.Timeout | undefined;

export function prepareMemoryFor(files: number): void {
  if (isLarge || files < MANY_FILES) return;
  isLarge = true;
  setFlagsFromString(FRUGAL_FLAGS);
}

/** Call this after each check of a file. A collection holds up the next one, so a small workspace waits for a pause. */
export function tidyMemory({ isScanning = false } = {}): void {
  if (isLarge || isScanning) collectIfGrown();
  else pause = pause?.refresh() ?? setTimeout(collectIfGrown, PAUSE_MILLISECONDS).unref();
}

function collectIfGrown(): void {
  if (sizeOfOldObjects() < limit) return;
  limit = Infinity;
  inspector.post('HeapProfiler.collectGarbage', () => {
    limit = Math.max(SMALL_HEAP, GROWTH * sizeOfOldObjects());
  });
}

function sizeOfOldObjects(): number {
  const spaces = getHeapSpaceStatistics().filter(({ space_name: name }) => !name.startsWith('new'));
  return spaces.reduce((sum, space) => sum + space.physical_space_size, 0);
}
