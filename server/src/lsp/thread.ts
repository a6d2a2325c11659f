import { Writable } from 'node:stream';
import { parentPort, Worker } from 'node:worker_threads';

/**
 * With Node's own limits, V8 lets the heap grow to four times what is in use before it collects the garbage. With
 * these it is 1.6 times. A workspace takes about 3 MB for every 1,000 files, so there is ample room.
 */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 1024 };

/** Runs the bundle in a thread with those limits. This thread only passes on standard input and output. */
export function runInThread(bundle: string): void {
  const thread = new Worker(bundle, { argv: process.argv.slice(2), stdin: true, resourceLimits: HEAP_LIMITS });
  if (thread.stdin) process.stdin.pipe(thread.stdin);
  thread.on('message', (text: string) => process.stdout.write(text));
  thread.on('exit', (status) => {
    process.exitCode = status;
    process.stdin.destroy();
  });
}

/** A thread's own `process.stdout` waits for a reply to each write, so during a scan the answers would queue up. */
export function standardOutput(): Writable {
  const port = parentPort;
  if (!port) return process.stdout;
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      port.postMessage(chunk.toString());
      done();
    },
  });
}
