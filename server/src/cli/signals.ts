import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that must not be cut short. The work can ask whether a signal has come, and stop where that is safe.
 * The process then ends by that signal, so that a shell or a CI runner sees that it was interrupted.
 */
export async function deferSignals<T>(work: (isInterrupted: () => Promise<boolean>) => Promise<T>): Promise<T> {
  let received: NodeJS.Signals | undefined;
  const record = (signal: NodeJS.Signals): void => void (received ??= signal);
  const isInterrupted = async (): Promise<boolean> => {
    // Node delivers signals when its event loop polls, and only the second of these is sure to follow a poll.
    await setImmediate();
    await setImmediate();
    return received !== undefined;
  };

  for (const signal of SIGNALS) process.on(signal, record);
  try {
    return await work(isInterrupted);
  } finally {
    if (await isInterrupted()) process.once('exit', () => process.kill(process.pid, received));
    for (const signal of SIGNALS) process.off(signal, record);
  }
}
