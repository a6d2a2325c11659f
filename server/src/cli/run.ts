import { InputError, messageOf, UsageError } from '../engine/errors';
import { didYouMean } from '../engine/suggest';
import { help, VERSION } from './help';
import { display, print, warn } from './terminal';

export type Status = 0 | 1 | 2;
type Command = (args: readonly string[]) => Promise<Status> | Status;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', async () => (await import('./commands/check')).check],
  ['fix', async () => (await import('./commands/fix')).fix],
  ['plan', async () => (await import('./commands/plan')).plan],
  ['explain', async () => (await import('./commands/explain')).explain],
  ['rules', async () => (await import('./commands/rules')).rules],
  ['derive', async () => (await import('./commands/derive')).derive],
  ['lsp', async () => (await import('./commands/lsp')).lsp],
]);

export async function run(args: readonly string[]): Promise<Status> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (error instanceof InputError) {
      warn(`error: ${display(error.path)}${error.line === undefined ? '' : `:${error.line}`}: ${error.message}`);
    } else if (error instanceof UsageError) warn(`error: ${error.message}`);
    else warn(`error: Breakwater failed, which is a bug: ${messageOf(error)}`);
    if (process.env.BREAKWATER_DEBUG) console.error(error);
    return 2;
  }
}

async function dispatch([name, ...args]: readonly string[]): Promise<Status> {
  if (name === undefined) throw new UsageError('Name a command, such as "breakwater check". --help lists them.');
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const load = COMMANDS.get(name);
  if (name === '--version' || name === '-V' || name === '-v') print(VERSION);
  else if (name === '--help' || name === '-h' || name === 'help') print(help(args[0]));
  else if (!load) {
    const what = name.startsWith('-') ? 'flag' : 'command';
    throw new UsageError(
      `Unknown ${what} "${name}".${didYouMean(name, COMMANDS.keys()) || ' --help lists the commands.'}`,
    );
  } else if (flags.includes('--help') || flags.includes('-h')) print(help(name));
  else return (await load())(args);
  return 0;
}
