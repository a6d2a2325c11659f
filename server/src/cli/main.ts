import { run } from './run';

// Errors are ordinary here, one for each `breakwater.yaml` that is absent, and their traces are costly.
if (!process.env.BREAKWATER_DEBUG) Error.stackTraceLimit = 0;
// If the event loop ever runs dry before the command has finished, that must not look like success.
process.exitCode = 2;
// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
