import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeFolder } from './folders';

/** A folder with these files, removed when the current test ends. */
export function temporaryFolder(files: Record<string, string | Buffer> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'breakwater-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFolder(folder, files);
  return folder;
}
