import { messageOf } from '../server/src/engine/model/errors';

/** Runs a script's work, and turns a failure into its message and status 1. */
export function runScript(work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  });
}
