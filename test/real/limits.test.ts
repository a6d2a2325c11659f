import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { oldSecret } from '../cli/samples';
import { COMMAND } from '../support/command';
import { temporaryFolder } from '../support/temporary';

const MEGABYTE = 1 << 20;
const fill = (piece: string, megabytes: number) => piece.repeat(Math.floor((megabytes * MEGABYTE) / piece.length));
const nested = (open: string, close: string, depth: number) => open.repeat(depth) + '1' + close.repeat(depth);

const terraform = (value: string) => oldSecret().replace('true', value);
const go = (value: string) =>
  `package a\n\nimport "sigs.k8s.io/controller-runtime/pkg/webhook"\n\nvar _ webhook.Defaulter = ${value}\n`;
const yaml = (rest: string) =>
  `apiVersion: servicebus.azure.com/v1beta20210101preview\nkind: NamespacesQueue\nmetadata:\n  name: a\nspec:\n  location: westeurope\n${rest}\n`;
const json = (value: string) =>
  `{"apiVersion":"servicebus.azure.com/v1beta20210101preview","kind":"NamespacesQueue","spec":{"location":"a","more":${value}}}`;
const aliasBomb = Array.from(
  { length: 12 },
  (_, level) =>
    `  l${level}: &l${level} [${Array(9)
      .fill(level ? `*l${level - 1}` : 'a')
      .join(', ')}]`,
).join('\n');

/** Runs the command with 1 GB of memory, on one hostile file beside an ordinary one. */
function run(args: string, name: string, text: string, config = '') {
  const cwd = temporaryFolder({
    [`bad/${name}`]: text,
    'bad/breakwater.yaml': config,
    'good/main.tf': oldSecret(),
    'breakwater.yaml': 'versions: { google: 4.84.0 }',
  });
  const script = `ulimit -d ${1024 * 1024}; exec "$0" "$1" ${args}`;
  return spawnSync('bash', ['-c', script, process.execPath, COMMAND], { cwd, encoding: 'utf8', maxBuffer: 1 << 28 });
}

test('the cap is real', () => {
  const script = `ulimit -d ${1024 * 1024}; exec "$0" -e "Buffer.alloc(1100 << 20, 1)"`;
  expect(spawnSync('bash', ['-c', script, process.execPath]).status).not.toBe(0);
});

test.each<[string, string, () => string, string, string?]>([
  ['10 MB of Terraform', 'a.tf', () => fill(oldSecret(), 10), 'fileMegabytes'],
  ['10 MB of Go', 'a.go', () => go('nil') + fill('func _() {}\n', 10), 'fileMegabytes'],
  ['10 MB of shell', 'a.sh', () => fill('setup-envtest use --use-deprecated-gcs=false\n', 10), 'fileMegabytes'],
  ['a YAML document of 20 MB', 'a.yaml', () => yaml(fill('  key: value\n', 20)), 'documentMegabytes'],
  ['a JSON document of 20 MB', 'a.json', () => json(`[${fill('1,', 20)}1]`), 'documentMegabytes'],
  ['Terraform lists 10,000 deep', 'a.tf', () => terraform(nested('[', ']', 10_000)), 'nesting'],
  [
    'Terraform blocks 10,000 deep',
    'a.tf',
    () => terraform(`true\n${'a {\n'.repeat(10_000)}${'}\n'.repeat(10_000)}`),
    'nesting',
  ],
  [
    'Terraform JSON 10,000 deep',
    'a.tf.json',
    () =>
      `{"resource":{"google_secret_manager_secret":{"a":{"replication":{"automatic":${nested('[', ']', 10_000)}}}}}}`,
    'nesting',
  ],
  ['Go 10,000 deep', 'a.go', () => go(nested('(', ')', 10_000)), 'nesting'],
  ['YAML 10,000 deep', 'a.yaml', () => yaml(`  more: ${nested('[', ']', 10_000)}`), 'nesting'],
  ['block YAML 10,000 deep', 'a.yaml', () => yaml(`  more:\n  ${'- '.repeat(10_000)}1`), 'nesting'],
  ['JSON 10,000 deep', 'a.json', () => json(nested('[', ']', 10_000)), 'nesting'],
  ['an alias bomb', 'a.yaml', () => yaml(aliasBomb), 'aliases'],
  [
    'Terraform past its deadline',
    'a.tf',
    () => terraform(`true\n${fill('a {}\n', 1.9)}`),
    'parseMilliseconds',
    'limits: { parseMilliseconds: 1 }',
  ],
  [
    'Go past its deadline',
    'a.go',
    () => go(`[]int{${fill('1,', 1.9)}}`),
    'parseMilliseconds',
    'limits: { parseMilliseconds: 1 }',
  ],
  [
    'YAML past its deadline',
    'a.yaml',
    () => yaml(`  more: [${fill('1, ', 1.9)}]`),
    'parseMilliseconds',
    'limits: { parseMilliseconds: 1 }',
  ],
])('%s is refused by name, and the other file is checked', (_, name, text, limit, config) => {
  const { status, stdout, stderr } = run('check --format json', name, text(), config);
  expect([status, stderr]).toEqual([1, '']);
  const { findings, skipped } = JSON.parse(stdout);
  expect(skipped).toContainEqual(
    expect.objectContaining({ file: `bad/${name}`, reason: expect.stringContaining(`limits.${limit}`) }),
  );
  expect(findings).toContainEqual(expect.objectContaining({ file: 'good/main.tf' }));
});

test.each<[string, string, () => string]>([
  ['Terraform resources', 'a.tf', () => Array.from({ length: 15_000 }, (_, index) => oldSecret(`s${index}`)).join('')],
  ['a Terraform list', 'a.tf', () => terraform(`[${fill('1,', 1.9)}] == 1`)],
  ['a Terraform string', 'a.tf', () => terraform(`"${fill('a', 1.9)}" == 1`)],
  ['a Go list', 'a.go', () => go(`[]int{${fill('1,', 1.9)}}`)],
  ['a YAML list', 'a.yaml', () => yaml(`  more: [${fill('1,', 7.9)}]`)],
  [
    'a YAML mapping',
    'a.yaml',
    () => yaml(Array.from({ length: 400_000 }, (_, index) => `  key${index}: value`).join('\n')),
  ],
])('%s just under the size limit is fixed or named, never a crash', (_, name, text) => {
  const { status, stdout, stderr } = run('fix', name, text());
  expect([[0, 1].includes(status!), stderr]).toEqual([true, '']);
  expect(stdout).toContain(`bad/${name}`);
  expect(stdout).toMatch(/^ {2}good\/main\.tf: /m);
});
