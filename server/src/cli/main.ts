import { CommanderError } from 'commander';
import { InputError, messageOf, UsageError } from '../engine/model/errors';
import { runCommandLine } from './program';
import type { Status } from './result';
import { reportOutputFailure, warn, warnOfMistake } from './terminal';

async function main(): Promise<Status> {
  try {
    return await runCommandLine(process.argv.slice(2));
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error instanceof InputError) warnOfMistake(error);
    else if (error instanceof UsageError) warn(`error: ${error.message}`);
    else warn(`error: Breakwater failed, which is a bug: ${messageOf(error)}`);
    if (process.env.BREAKWATER_DEBUG) console.error(error);
    return 2;
  }
}

// If the event loop ever runs dry before the command has finished, that must not look like success.
process.exitCode = 2;
process.stdout.on('error', (error) => reportOutputFailure('standard output', error));
process.stderr.on('error', (error) => reportOutputFailure('standard error', error));
void main().then((status) => {
  process.exitCode = status;
});
