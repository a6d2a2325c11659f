import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { InputError, messageOf, readRequiredInput } from '../engine/model/errors';
import type { Finding } from '../engine/model/finding';
import { directoryOf, relativePath } from '../engine/text/paths';
import { fingerprints } from './fingerprints';
import { readText } from './read';
import { systemReason } from './system-errors';

const BASELINE_VERSION = 1;

/** Only the fingerprint is compared. The rest of an entry is for people who review the file. */
const baselineFile = z.object({
  version: z.literal(BASELINE_VERSION),
  findings: z.array(z.object({ fingerprint: z.string() })),
});
const laterBaselineFile = z.object({ version: z.number().gt(BASELINE_VERSION) });

/** Paths are relative to the baseline's own directory, so the command can run from anywhere. */
export function writeBaseline(path: string, findings: readonly Finding[]): void {
  // A slip such as `--write-baseline main.tf` must not cost the user a file.
  if (readRequiredInput(path, () => readText(path))?.trim()) readBaseline(path);
  const root = directoryOf(path);
  const prints = fingerprints(findings, root);
  const entries = findings
    .map(({ rule, path: file, subject }, index) => ({
      rule: rule.id,
      file: relativePath(root, file),
      subject,
      fingerprint: prints[index] ?? '',
    }))
    .sort((a, b) => (`${a.file} ${a.rule} ${a.fingerprint}` < `${b.file} ${b.rule} ${b.fingerprint}` ? -1 : 1));
  try {
    writeFileAtomic.sync(path, `${JSON.stringify({ version: BASELINE_VERSION, findings: entries }, null, 2)}\n`);
  } catch (error) {
    throw new InputError(path, undefined, `It cannot be written: ${systemReason(error)}.`);
  }
}

/** The fingerprints in a baseline. */
function readBaseline(path: string): Set<string> {
  const fault = (reason: string): InputError => new InputError(path, undefined, reason);
  const text = readRequiredInput(path, () => readText(path));
  if (text === undefined) throw fault('There is no such baseline. Create it with --write-baseline.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw fault(`It is not a baseline: ${messageOf(error)}.`);
  }
  const later = laterBaselineFile.safeParse(data).data;
  if (later)
    throw fault(
      `It has format ${later.version}, and this release reads format ${BASELINE_VERSION}. Update Breakwater.`,
    );
  const { data: baseline, error } = baselineFile.safeParse(data);
  if (!baseline) throw fault(`It is not a baseline: "${error.issues[0]?.path.join('.') ?? ''}" is missing or wrong.`);
  return new Set(baseline.findings.map(({ fingerprint }) => fingerprint));
}

export function notInBaseline(findings: readonly Finding[], path: string): Finding[] {
  const known = readBaseline(path);
  const prints = fingerprints(findings, directoryOf(path));
  return findings.filter((_, index) => !known.has(prints[index] ?? ''));
}
