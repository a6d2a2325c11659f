import { startServer } from '../../lsp/server';
import { Arguments } from '../arguments';
import type { Status } from '../run';

export function lsp(words: readonly string[]): Status {
  // Standard input and output are the only transport. The protocol library reads `--clientProcessId` itself.
  new Arguments('lsp', words, { stdio: 'switch', clientProcessId: 'value' } as const).refusePositionals();
  startServer();
  return 0;
}
