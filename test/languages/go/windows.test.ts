import { describe, expect, test } from 'vitest';
import { Checker } from '../../../server/src/engine/check/checker';
import { HostedProject } from '../../../server/src/engine/check/host';
import { childOf, directoryOf, isWithin } from '../../../server/src/engine/text/paths';
import { sourceHost, type Files } from '../../support/memory';
import { goMod, LIBRARY } from './samples';

const API = 'package v1\n\ntype Cart struct{}\n\nfunc (c *Cart) Default() {}\n';
const main = (path: string) => `package main

import (
	v1 "${path}"
	ctrl "${LIBRARY}"
)

var _ = ctrl.NewWebhookManagedBy(mgr).For(&v1.Cart{}).Complete()
`;

/** The findings in `main.go`. The type's methods are found only if the import leads to its directory. */
function findingsAt(root: string, files: Files) {
  const texts = new Map(Object.entries(files).map(([name, text]) => [childOf(root, name), text]));
  const paths = [...texts.keys()];
  const snapshot = {
    read: (path: string) => texts.get(path),
    list: (directory: string) => paths.filter((path) => directoryOf(path) === directory),
    walk: (directory: string) => paths.filter((path) => isWithin(path, directory)),
    isIgnored: () => false,
    repositoryOf: () => root,
  };
  const checker = new Checker(new HostedProject(snapshot, sourceHost()), { upgrades: ['controller-runtime-0.20'] });
  const { findings } = checker.check(paths.find((path) => path.endsWith('/main.go'))!);
  return findings.map(({ rule, roots, fixes }) => `${rule.name} on ${roots[0]!.version}, ${fixes.length} fix`);
}

const FOUND = ['implicit-webhook on 0.19.7, 1 fix'];
const TWO_MODULES = {
  'app/go.mod': goMod('v0.19.0'),
  'app/main.go': main('example.com/api/v1'),
  'api/go.mod': goMod('v0.19.7', 'example.com/api'),
  'api/v1/cart.go': API,
};

describe.each(['/', 'C:/', 'C:/repository', '//host/share/', '//wsl.localhost/Ubuntu/repository'])('in %s', (root) => {
  test("a module's own packages are found", () => {
    expect(findingsAt(root, { 'go.mod': goMod(), 'main.go': main('example.com/shop/v1'), 'v1/cart.go': API })).toEqual(
      FOUND,
    );
  });

  test.each(['use ./app\nuse ./api\n', 'use .\\app\\\nuse "./app/../api/"\n'])(
    'go.work joins modules by %j',
    (text) => {
      expect(findingsAt(root, { ...TWO_MODULES, 'go.work': text })).toEqual(FOUND);
    },
  );

  test.each(['../api', '..\\api', childOf(root, 'api')])('`replace` leads to %s', (target) => {
    const own = `${goMod()}replace example.com/api => "${target}"\n`;
    expect(findingsAt(root, { ...TWO_MODULES, 'app/go.mod': own })).toEqual(FOUND);
  });

  test('`use ..` and `replace` lead up to the root itself', () => {
    const api = {
      'go.mod': goMod('v0.19.7', 'example.com/api'),
      'v1/cart.go': API,
      'app/main.go': main('example.com/api/v1'),
    };
    expect(findingsAt(root, { ...api, 'app/go.mod': `${goMod()}replace example.com/api => ../\n` })).toEqual(FOUND);
    expect(findingsAt(root, { ...api, 'app/go.mod': goMod('v0.19.0'), 'app/go.work': 'use .\nuse ..\n' })).toEqual(
      FOUND,
    );
  });
});

test('on Windows, go.work may spell a module in another case', () => {
  expect(findingsAt('C:/', { ...TWO_MODULES, 'go.work': 'use ./App\nuse ./api\n' })).toEqual(FOUND);
});
