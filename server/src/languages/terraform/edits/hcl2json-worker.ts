import { parentPort } from 'node:worker_threads';
import { parse } from '@cdktf/hcl2json';
import type { Problem } from '../../../engine/check/language';
import { messageOf } from '../../../engine/model/errors';

/**
 * Go's runtime writes a crash dump through a global `fs`, which hcl2json sets once it has loaded, straight to the process's
 * standard error. It would reach the user's terminal, and on a full pipe the write would throw, which looks like an objection.
 */
function dropCrashDumps(): void {
  const { fs } = globalThis as { fs?: object };
  Object.assign(globalThis, { fs: { ...fs, writeSync: (): number => 0 } });
}

/**
 * Answers each text with HashiCorp's objection to it, or undefined. It listens only between texts: if the parser runs
 * out of memory its promise never settles, and with nothing else to wait for the thread ends, which the caller sees.
 */
async function answer(text: string): Promise<void> {
  dropCrashDumps();
  const problem = await parse('main.tf', text).then(
    () => undefined,
    (error: unknown): Problem => ({
      reason: `The result does not parse: ${messageOf(error).replace(/\s+/g, ' ').slice(0, 200)}`,
    }),
  );
  parentPort?.postMessage(problem);
  listen();
}

function listen(): void {
  parentPort?.once('message', (text: string) => void answer(text));
}

listen();
