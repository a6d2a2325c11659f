import { describe, expect, test } from 'vitest';
import { Checker } from '../../../server/src/engine/check/checker';
import { HostedProject } from '../../../server/src/engine/check/host';
import { childOf, directoryOf } from '../../../server/src/engine/text/paths';
import { sourceHost, type Files } from '../../support/memory';
import { secret, versions } from './samples';

/** `auto {}` needs 4.84, so the fix must wait wherever this caller is found. */
const caller = (source: string) => `${versions('4.50.0')}\nmodule "s" {\n  source = ${JSON.stringify(source)}\n}\n`;

function versionsFound(root: string, files: Files) {
  const texts = new Map(Object.entries(files).map(([name, text]) => [childOf(root, name), text]));
  const paths = [...texts.keys()].sort();
  const snapshot = {
    read: (path: string) => texts.get(path),
    list: (directory: string) => paths.filter((path) => directoryOf(path) === directory),
    walk: () => paths,
    isIgnored: () => false,
    repositoryOf: () => root,
  };
  const reports = new Checker(new HostedProject(snapshot, sourceHost()), { next: true }).checkAll(paths);
  return reports.flatMap(({ findings }) => findings.map(({ roots }) => roots[0]!.version));
}

describe.each(['/', '/repository', 'C:/', 'C:/fw', '//host/share/', '//wsl.localhost/Ubuntu/fw'])('in %s', (root) => {
  test.each(['./modules/secret', '.\\modules\\secret', './modules//secret/', './Modules/Secret'])(
    "a module that is called as %s has its caller's version",
    (source) => {
      expect(versionsFound(root, { 'main.tf': caller(source), 'modules/secret/main.tf': secret() })).toEqual([
        '4.50.0',
      ]);
    },
  );

  test('so has one at the root, which is called from below', () => {
    expect(versionsFound(root, { 'main.tf': secret(), 'env/prod/main.tf': caller('..\\..') })).toEqual(['4.50.0']);
  });
});

test('of two directories that differ only in case, only the one that is named is called', () => {
  const files = { 'main.tf': caller('./secret'), 'Secret/main.tf': secret(), 'secret/main.tf': secret() };
  expect(versionsFound('/repository', files)).toEqual([undefined, '4.50.0']);
});
