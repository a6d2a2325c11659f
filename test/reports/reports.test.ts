import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/build/packs';
import { breakwater, checkJson } from '../support/command';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

/** A public report of somebody who was hurt by an upgrade. `docs/evidence/reports.md` describes the keys. */
interface Report {
  source: string;
  to?: string;
  at?: { file: string; line: number };
  firstTry: 'found' | 'named' | 'missed';
  rule?: string;
  item?: string;
}

const foldersIn = (folder: string) =>
  readdirSync(join(ROOT, 'test/reports', folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name));

const reports = foldersIn('.')
  .flatMap(foldersIn)
  .map((name) => {
    const folder = join(ROOT, 'test/reports', name);
    const report = parse(readFileSync(join(folder, 'report.yaml'), 'utf8')) as Report;
    return { ...report, name, files: readFolder(join(folder, 'input')), flags: report.to ? `--to ${report.to}` : '' };
  });

test.each(reports.filter(({ rule }) => rule))('$name gets a finding on its line', ({ files, flags, rule, at }) => {
  const { findings } = checkJson(temporaryFolder(files), flags);
  expect(findings.map((found) => `${found.rule} ${found.file}:${found.line}`)).toContain(
    `${rule} ${at?.file}:${at?.line}`,
  );
});

test.each(reports.filter(({ rule }) => !rule))('$name is named in the plan', ({ files, flags, item }) => {
  expect(item, 'A report needs a `rule` or an `item`.').toBeDefined();
  expect(breakwater(temporaryFolder(files), `plan ${flags}`).stdout.replaceAll('\\', '')).toContain(item);
});

test.each([
  ['Can be seen in files', reports.filter(({ at }) => at)],
  ['Cannot be seen', reports.filter(({ at }) => !at)],
])('the docs give the figures for “%s”', (label, some) => {
  const count = (isCounted: (report: Report) => unknown) => some.filter(isCounted).length;
  const cells = [
    label,
    some.length,
    count(({ firstTry }) => firstTry === 'found'),
    count(({ firstTry }) => firstTry === 'named'),
    count(({ rule }) => rule),
    count(({ rule }) => !rule),
  ];
  expect(readFileSync(join(ROOT, 'docs/evidence/reports.md'), 'utf8')).toContain(`| ${cells.join(' | ')} |`);
});
