import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decode, encodeLike } from '../../server/src/workspace/encoding';
import { breakwater, checkJson } from '../support/command';
import { temporaryFolder } from '../support/temporary';

const TEXT = 'name: café 🌊\r\n';
const SECRET = 'resource "google_secret_manager_secret" "café" {\n  replication {\n    automatic = true\n  }\n}\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 as PowerShell saves it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s gives the same text, and is written back as it was', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
  expect(encodeLike(bytes, TEXT)).toEqual(bytes);
});

test.each([
  ['UTF-16 without a mark', (text: string) => Buffer.from(text, 'utf16le')],
  [
    'UTF-32',
    (text: string) => Buffer.from(Uint32Array.from(`\ufeff${text}`, (letter) => letter.codePointAt(0)!).buffer),
  ],
])('%s is skipped by name if a rule may concern it', (_, encode) => {
  const { skipped, status } = checkJson(
    temporaryFolder({ 'main.tf': encode(SECRET), 'other.tf': encode('locals {}\n') }),
  );
  expect([status, skipped]).toEqual([1, [{ file: 'main.tf', reason: expect.stringContaining('Save it as UTF-8') }]]);
});

test('a file with bytes that are not UTF-8 is reported on, and never edited', () => {
  const bytes = Buffer.from(SECRET, 'latin1');
  const root = temporaryFolder({ 'main.tf': bytes });
  const { status, stdout } = breakwater(root, 'fix --upgrade google-5');
  expect(stdout).toMatch(/secret-automatic[^]*no fix: main\.tf has characters that are not UTF-8/);
  expect([status, readFileSync(join(root, 'main.tf'))]).toEqual([1, bytes]);
});
