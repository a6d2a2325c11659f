import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { InputError, messageOf, ownInput } from '../engine/errors';
import type { Finding } from '../engine/finding';
import { directoryOf } from '../engine/paths';
import { fingerprints } from './fingerprints';
import { relativePath, systemReason } from './native-paths';
import { readText } from './read';

const BASELINE_VERSION = 1;

/** Only the fingerprint is compared. The rest is for people who review the file. */
interface Entry {
  readonly rule: string;
  readonly file: string;
  readonly subject: string;
  readonly fingerprint: string;
}

/** Paths are relative to the baseline's own directory, so the command can run from anywhere. */
export function writeBaseline(path: string, findings: readonly Finding[]): void {
  // A slip such as `--write-baseline main.tf` must not cost the user a file.
  if (ownInput(path, () => readText(path))?.trim()) readBaseline(path);
  const root = directoryOf(path);
  const prints = fingerprints(findings, root);
  const entries = findings
    .map(({ rule, path: file, subject }, index): Entry => ({
      rule: rule.id,
      file: relativePath(file, root),
      subject,
      fingerprint: prints[index] ?? '',
    }))
    .sort((a, b) => (`${a.file} ${a.rule} ${a.fingerprint}` < `${b.file} ${b.rule} ${b.fingerprint}` ? -1 : 1));
  const staged = `${path}.${process.pid}.new`;
  try {
    writeFileSync(staged, `${JSON.stringify({ version: BASELINE_VERSION, findings: entries }, null, 2)}\n`);
    renameSync(staged, path);
  } catch (error) {
    rmSync(staged, { force: true });
    throw new InputError(path, undefined, `It cannot be written: ${systemReason(error)}.`);
  }
}

/** The fingerprints in a baseline. */
export function readBaseline(path: string): Set<string> {
  const fault = (reason: string): InputError => new InputError(path, undefined, reason);
  const text = ownInput(path, () => readText(path));
  if (text === undefined) throw fault('There is no such baseline. Create it with --write-baseline.');
  let data: { version?: unknown; findings?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch (error) {
    throw fault(`It is not a baseline: ${messageOf(error)}.`);
  }
  if (typeof data?.version === 'number' && data.version > BASELINE_VERSION) {
    throw fault(`It has format ${data.version}, and this release reads format ${BASELINE_VERSION}. Update Breakwater.`);
  }
  if (data?.version !== BASELINE_VERSION || !Array.isArray(data.findings)) throw fault('It is not a baseline.');
  return new Set(
    (data.findings as (Partial<Entry> | null)[]).map((entry, index) => {
      if (typeof entry?.fingerprint !== 'string')
        throw fault(`It is not a baseline: entry ${index + 1} has no fingerprint.`);
      return entry.fingerprint;
    }),
  );
}

export function notInBaseline(findings: readonly Finding[], path: string): Finding[] {
  const known = readBaseline(path);
  const prints = fingerprints(findings, directoryOf(path));
  return findings.filter((_, index) => !known.has(prints[index] ?? ''));
}
