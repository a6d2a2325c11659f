import { Worker } from 'node:worker_threads';
import type { Problem } from '../../../engine/check/language';
import { assetPath } from '../../assets';

/** HashiCorp's own parser. It runs in a thread, because only that can be stopped when it hangs or runs out of memory. */

/** Starting it is slow on a busy machine, and does not count against the time limit. */
const START_MILLISECONDS = 30_000;
/** Only ending the thread frees its memory. */
const IDLE_MILLISECONDS = 20_000;

let worker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Why the parser rejects a text or could not read it, or undefined if it accepts it. Texts take turns. */
export function askHcl2json(text: string, milliseconds: number): Promise<Problem | undefined> {
  const answer = queue.then(() => ask(text, milliseconds));
  queue = answer.catch(() => undefined);
  return answer;
}

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}

function ask(text: string, milliseconds: number): Promise<Problem | undefined> {
  clearTimeout(idleTimer);
  const allowed = milliseconds + (worker ? 0 : START_MILLISECONDS);
  // Standard output may be the language server's channel, so the thread gets its own.
  worker ??= new Worker(assetPath('hcl2json/lib/worker.js'), { stdout: true, stderr: true, execArgv: [] }).on(
    'error',
    stop,
  );
  const thread = worker;
  return new Promise((resolve) => {
    const finish = (problem: Problem | undefined): void => {
      clearTimeout(timer);
      thread.off('message', finish).off('exit', ended).unref();
      idleTimer = setTimeout(stop, IDLE_MILLISECONDS).unref();
      resolve(problem);
    };
    const fail = (why: string): void => {
      stop();
      finish({ reason: `HashiCorp's parser could not check the result: ${why}.` });
    };
    const ended = (): void => fail('it ended without an answer');
    // This timer is what keeps the process alive while it waits.
    const timer = setTimeout(fail, allowed, 'it took too long (limits.parseMilliseconds)');
    thread.on('message', finish).on('exit', ended).postMessage(text);
  });
}
