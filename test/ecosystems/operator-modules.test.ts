import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakwater, checkJson, commitAll } from '../support/command';
import { temporaryFolder } from '../support/temporary';

const ASO = 'github.com/Azure/azure-service-operator/v2';
const goMod = (...lines: string[]) =>
  `module example.com/shop\n\ngo 1.24\n\n${lines.map((line) => `require ${line}\n`).join('')}`;
const importing = (path: string) => `package shop\n\nimport _ "${path}"\n`;
const OLD_AKS = importing(`${ASO}/api/containerservice/v1api20231001`);
const places = (folder: string, args = '') =>
  checkJson(folder, args).findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);

test('an import is reported for the step that removes it, naming the version', () => {
  const folder = temporaryFolder({ 'go.mod': goMod(`${ASO} v2.17.0`), 'cluster.go': OLD_AKS });
  const { stdout, status } = breakwater(folder, 'check --to aso=2.18');
  expect(stdout).toContain('no longer has the Go package `api/containerservice/v1api20231001`');
  expect(status).toBe(1);
  expect(breakwater(folder, 'plan --to aso=2.18').stdout).toContain('cluster.go');
  expect(places(folder, '--to aso=2.17')).toEqual([]);
});

test('a raised requirement shows what it crossed', () => {
  const folder = temporaryFolder({ 'go.mod': goMod(`${ASO} v2.17.0`), 'cluster.go': OLD_AKS });
  commitAll(folder);
  expect(places(folder, '--since HEAD')).toEqual([]);
  writeFileSync(join(folder, 'go.mod'), goMod(`${ASO} v2.18.0`));
  expect(places(folder, 'go.mod --since HEAD')).toEqual(['aso-2.18.0/go-aks-package cluster.go:3']);
});

test('the module and the manifests beside it each keep their own version', () => {
  const folder = temporaryFolder({
    'go.mod': goMod(`${ASO} v2.17.0`),
    'cluster.go': OLD_AKS,
    'aks.yaml': 'apiVersion: containerservice.azure.com/v1api20231001\nkind: ManagedCluster\nmetadata:\n  name: a\n',
  });
  const { findings } = checkJson(folder, '--to aso=2.18');
  expect(findings.map(({ file, roots }) => [file, roots])).toEqual([
    ['aks.yaml', [{ directory: '.', version: null }]],
    ['cluster.go', [{ directory: 'go.mod', version: '2.17.0' }]],
  ]);
});

test('--bump raises a direct requirement together with the others, and leaves an indirect one', () => {
  const folder = temporaryFolder({
    'direct/go.mod': goMod(`${ASO} v2.17.0`, 'sigs.k8s.io/controller-runtime v0.21.0'),
    'indirect/go.mod': goMod(`${ASO} v2.17.0 // indirect`),
  });
  const { stdout } = breakwater(folder, 'fix --to aso=2.18 --to controller-runtime=0.22 --bump');
  expect(stdout).toContain(`go -C direct get ${ASO}@v2.18.0`);
  expect(readFileSync(join(folder, 'direct/go.mod'), 'utf8')).toMatch(/v2 v2\.18\.0\n.*controller-runtime v0\.22\./);
  expect(readFileSync(join(folder, 'indirect/go.mod'), 'utf8')).toContain('v2.17.0');
});

test('a requirement that imports a removed package blocks the upgrade', () => {
  const folder = temporaryFolder({
    'go.mod': goMod(`${ASO} v2.17.0`, 'example.com/provider v1.0.0'),
    'main.go': importing('example.com/provider/api'),
    'vendor/modules.txt': '# example.com/provider v1.0.0\n## explicit\nexample.com/provider/api\n',
    'vendor/example.com/provider/api/api.go': OLD_AKS,
  });
  expect(places(folder, '--to aso=2.18')).toContain('breakwater/upgrade-blocked go.mod:6');
});

test('past the release, a field of a new type is reported only for a value that is certain to have the old one', () => {
  const source = [
    'package shop',
    `import network "${ASO}/api/network/v1api20220701"`,
    `import "${ASO}/pkg/genruntime"`,
    'import "example.com/ids"',
    ...['&genruntime.ResourceReference{}', '&genruntime.WellKnownResourceReference{}', 'ids.Service()'].map(
      (value) => `var _ = network.PrivateLinkServiceConnection{PrivateLinkServiceReference: ${value}}`,
    ),
  ];
  const folder = temporaryFolder({ 'go.mod': goMod(`${ASO} v2.20.0`), 'link.go': source.join('\n') });
  expect(places(folder)).toEqual(['aso-2.19.0/go-reference-field link.go:5']);
});

test('the operator’s own source imports its own packages', () => {
  const folder = temporaryFolder({ 'go.mod': `module ${ASO}\n\ngo 1.24\n`, 'cluster.go': OLD_AKS });
  expect(places(folder)).toEqual([]);
});

test('a release past the packs is unchecked', () => {
  const { unchecked } = checkJson(temporaryFolder({ 'go.mod': goMod(`${ASO} v2.99.0`) }));
  expect(unchecked).toMatchObject([{ kind: 'versions', file: 'go.mod', line: 5 }]);
});
