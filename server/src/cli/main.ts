import { run } from './run';
import { reportOutputFailure } from './terminal';

// Errors are ordinary here, one for each `breakwater.yaml` that is absent, and their traces are costly.
if (!process.env.BREAKWATER_DEBUG) Error.stackTraceLimit = 0;
// If the event loop ever runs dry before the command has finished, that must not look like success.
process.exitCode = 2;
process.stdout.on('error', (error) => reportOutputFailure('standard output', error));
process.stderr.on('error', (error) => reportOutputFailure('standard error', error));
void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
