import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/build/packs';
import { readFolder } from './folders';
import type { Files, RunOptions } from './memory';

export interface Mark {
  file: string;
  line: number;
  /** A full rule id. */
  rule: string;
}

export interface Fixture {
  upgrade: string;
  name: string;
  folder: string;
  input: Files;
  /** Only the files that the fix changes. */
  fixed: Files;
  marks: Mark[];
  /** The flags of the run that gives `fixed`. */
  options: RunOptions;
  skipped: string[];
  /** Whatever `case.yaml` tells the real-tool suites. */
  real: unknown;
}

interface CaseFile extends RunOptions {
  skipped?: string[];
  expect?: Mark[];
  real?: unknown;
}

const FIXTURES = join(ROOT, 'test/fixtures');
const MARK = /\bexpect(-next)?: ([a-z0-9][\w./-]*(?:, *[a-z0-9][\w./-]*)*)/g;

function folders(parent: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

function marksIn(files: Files): Mark[] {
  return Object.entries(files).flatMap(([file, text]) =>
    text
      .split('\n')
      .flatMap((line, index) =>
        [...line.matchAll(MARK)].flatMap(([, next, rules]) =>
          rules!.split(/, */).map((rule) => ({ file, line: index + (next ? 2 : 1), rule })),
        ),
      ),
  );
}

function loadFixture(upgrade: string, name: string): Fixture {
  const folder = join(FIXTURES, upgrade, name);
  const casePath = join(folder, 'case.yaml');
  const settings = (existsSync(casePath) ? (parse(readFileSync(casePath, 'utf8')) ?? {}) : {}) as CaseFile;
  const { to, upgrades = to ? [] : [upgrade], review = true, skipped = [], expect = [], real } = settings;
  const input = readFolder(join(folder, 'input'));
  const marks = [...marksIn(input), ...expect].map((mark) => ({
    ...mark,
    rule: mark.rule.includes('/') ? mark.rule : `${upgrade}/${mark.rule}`,
  }));
  const options = { upgrades, to, review, bump: settings.bump ?? (upgrades.length > 0 || to !== undefined) };
  return { upgrade, name, folder, input, fixed: readFolder(join(folder, 'fixed')), marks, options, skipped, real };
}

/** The fixtures of one upgrade, or of all. */
export function loadFixtures(upgrade?: string): Fixture[] {
  return (upgrade ? [upgrade] : folders(FIXTURES)).flatMap((id) =>
    folders(join(FIXTURES, id)).map((name) => loadFixture(id, name)),
  );
}
