import { setImmediate } from 'node:timers/promises';
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { Checker } from '../engine/check/checker';
import type { FileReport } from '../engine/model/finding';

export function stopIfCancelled(token: CancellationToken | undefined): void {
  if (token?.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

/** Lets keystrokes, other requests and a cancellation through after each file. */
export async function checkInTurns(
  checker: Checker,
  paths: readonly string[],
  token: CancellationToken | undefined,
): Promise<FileReport[]> {
  const reports: FileReport[] = [];
  for (const path of paths) {
    await setImmediate();
    stopIfCancelled(token);
    reports.push(checker.check(path));
  }
  return reports;
}
