import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minVersion, subset } from 'semver';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../scripts/build/packs';
import { FILE_TYPES, type FileType } from '../server/src/languages/file-types';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const { engines } = JSON.parse(read('package.json'));

test('every package installs on each Node that the manifest allows', () => {
  const packages = Object.entries<{ engines?: { node?: string } }>(JSON.parse(read('package-lock.json')).packages);
  expect(packages.filter(([, { engines: own }]) => !subset(engines.node, own?.node ?? '*'))).toEqual([]);
});

test('the README names those releases', () => {
  for (const range of engines.node.split('||')) {
    expect(/^With Node .*/m.exec(read('README.md'))![0]).toContain(minVersion(range)!.version.replace(/(\.0)+$/, ''));
  }
});

test('the pre-commit hook passes on every kind of file that is read', () => {
  const pattern = new RegExp(parse(read('.pre-commit-hooks.yaml'))[0].files.replace('(?i)', ''), 'i');
  const examples = Object.values<FileType>(FILE_TYPES).flatMap(({ extensions = [], names = [], stems = [] }) => [
    ...extensions.map((extension) => `a.${extension}`),
    ...names,
    ...stems.map((stem) => `${stem}.dev`),
  ]);
  expect(examples.filter((name) => !pattern.test(`dir/${name}`))).toEqual([]);
});
