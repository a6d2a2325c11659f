import { describe, expect, test } from 'vitest';
import { LIBRARY, UPGRADE } from '../../languages/go/samples';
import { fix, relative } from '../../support/memory';
import { library, modFile } from './samples';

const BUMP = { ...UPGRADE, bump: true };
const at = (version: string, ...modules: string[]) => modules.map((name) => `k8s.io/${name} ${version}`);
const pinned = (version: string, name: string) => `k8s.io/${name} => k8s.io/${name} ${version}`;

/** The `go.mod` after a bump to 0.20, and what it should be. */
async function expectBump(before: [string[], ...string[]], after: [string[], ...string[]]) {
  const text = (version: string, [requirements, ...rest]: typeof before) =>
    modFile('x.io/shop', [...requirements, library(version)], ...rest);
  const { files } = await fix({ 'go.mod': text('v0.19.7', before) }, BUMP);
  expect(files['go.mod']).toBe(text('v0.20.4', after).replace('go 1.22.0', 'go 1.23.0'));
}

describe('the Kubernetes staging modules', () => {
  test('move together, whether direct or not', () =>
    expectBump(
      [[...at('v0.31.0', 'api', 'kubectl', 'code-generator'), 'k8s.io/metrics v0.29.3 // indirect']],
      [[...at('v0.32.1', 'api', 'kubectl', 'code-generator'), 'k8s.io/metrics v0.32.1 // indirect']],
    ));

  test('leave behind the modules that have their own versions', () => {
    const others = ['k8s.io/klog/v2 v2.130.1', 'k8s.io/legacy-cloud-providers v0.30.1', 'k8s.io/klog v0.2.0'];
    others.push(...at('v0.0.0-20240711033017-18e509b52bc8', 'utils', 'kube-openapi', 'gengo'));
    return expectBump([others], [others]);
  });

  test('follow one that the library needs and that is ahead', () =>
    expectBump([[...at('v0.33.2', 'api'), ...at('v0.31.0', 'kubectl')]], [[...at('v0.33.2', 'api', 'kubectl')]]));

  test('do not follow a commit, or a module that the library does not need', () => {
    const ahead = [...at('v0.33.0-alpha.1.0.20250101000000-abcdef123456', 'api'), ...at('v0.35.0', 'cri-api')];
    return expectBump([[...ahead, ...at('v0.31.0', 'kubectl')]], [[...ahead, ...at('v0.32.1', 'kubectl')]]);
  });

  test('stay if each is high enough', () => {
    const mixed = [...at('v0.33.2', 'api'), ...at('v0.32.5', 'kubectl')];
    return expectBump([mixed], [mixed]);
  });

  test("are raised in the replace line that overrides client-go's old tag", () =>
    expectBump(
      [at('v12.0.0+incompatible', 'client-go'), `replace ${pinned('v0.31.0', 'client-go')}`],
      [at('v12.0.0+incompatible', 'client-go'), `replace ${pinned('v0.32.1', 'client-go')}`],
    ));

  test('keep a placeholder that a replace line depends on', () => {
    const line = (version: string) => `replace k8s.io/kubectl v0.0.0 => k8s.io/kubectl ${version}`;
    return expectBump([at('v0.0.0', 'kubectl'), line('v0.31.0')], [at('v0.0.0', 'kubectl'), line('v0.32.1')]);
  });

  test.each([
    ['a block', (lines: string[]) => ['replace (', ...lines.map((line) => `\t${line}`), ')']],
    ['single lines', (lines: string[]) => lines.map((line) => `replace ${line}`)],
  ])('take k8s.io/kubernetes along, and add its new modules to %s', (_, layOut) => {
    const old = ['endpointslice', 'kubelet', 'cri-client'];
    return expectBump(
      [at('v1.31.2', 'kubernetes'), ...layOut(old.map((name) => pinned('v0.31.2', name)))],
      [at('v1.32.1', 'kubernetes'), ...layOut([...old, 'externaljwt'].map((name) => pinned('v0.32.1', name)))],
    );
  });

  test('are left to the user where a fork replaces them', async () => {
    const fork = 'replace k8s.io/kubectl => x.io/kubectl v0.0.0-20240101000000-abcdef123456';
    const { files, bumps } = await fix({ 'go.mod': modFile('x.io/shop', [library('v0.19.7')], fork) }, BUMP);
    expect(files['go.mod']).toContain(fork);
    expect(bumps[0]!.notes[0]).toBe(
      '`k8s.io/kubectl` is replaced by `x.io/kubectl`. Bring that up to v0.32.1 yourself.',
    );
  });
});

describe('several goals', () => {
  const files = (rules: string, sources = 'k8s.io/api, k8s.io/apimachinery, k8s.io/client-go') => ({
    'go.mod': modFile('x.io/op', [...at('v0.31.0', 'api', 'apimachinery', 'client-go', 'kubectl'), library('v0.19.0')]),
    'main.go': 'package main\n\nimport "k8s.io/client-go/tools/cache"\n\nvar _ = cache.Gone\n',
    'breakwater.yaml': 'packs: [packs/k]\n',
    'packs/k/pack.yaml': `format: 1
id: k8s-0.33
dependency: {id: k8s, title: k8s.io, ecosystem: go, sources: [${sources}]}
version: '0.33.0'
target: '0.33.4'
requires: {go: '1.24.0'}
rules:
  - ${rules}
`,
  });
  const GONE = "{name: gone, kind: symbol-removed, symbols: ['~/tools/cache.Gone'], message: gone}";

  test('are solved together, and the highest minimum wins', async () => {
    const result = await fix(files(GONE), { to: { 'controller-runtime': '0.20', k8s: '0.33' }, bump: true });
    const raised = [...at('v0.33.4', 'api', 'apimachinery', 'client-go', 'kubectl'), library('v0.20.4')];
    expect(result.files['go.mod']).toBe(modFile('x.io/op', raised).replace('go 1.22.0', 'go 1.24.0'));
    expect(result.heldBumps).toEqual([]);
    expect(result.bumps[0]!.commands[0]!.line).toMatch(new RegExp(`k8s.io/client-go@v0.33.4 ${LIBRARY}@v0.20.4$`));
    expect(result.findings.map(({ id }) => id)).toEqual(['k8s-0.33/gone']);
  });

  test.each([
    ['in a list', GONE],
    ['in a single value', '{name: gone, kind: package-removed, package: ~/tools/cache, message: gone}'],
    [
      'and a match that does not depend on it is found once',
      "{name: gone, kind: symbol-removed, symbols: ['~/x.Y', k8s.io/client-go/tools/cache.Gone], message: gone}",
    ],
  ])('`~` stands for each source %s', async (_, rule) => {
    const { findings } = await fix(files(rule), { to: { k8s: '0.33' } });
    expect(findings.map(({ id }) => id)).toEqual(['k8s-0.33/gone']);
  });

  test('leave the pins alone if one goal has another module path', async () => {
    const input = files(GONE, 'x.io/lib, x.io/lib/v2');
    input['go.mod'] += 'require x.io/lib v1.4.0\n';
    input['packs/k/pack.yaml'] = input['packs/k/pack.yaml'].replaceAll('0.33', '2.0');
    const { changed, heldBumps } = await fix(input, { to: { k8s: '2' }, bump: true });
    expect(changed).toEqual({});
    expect(heldBumps.map(({ reason }) => reason)).toEqual([expect.stringContaining('another module path')]);
  });
});

test('a module that replaces a bumped one is tidied too', async () => {
  const files = {
    'go.mod': modFile('x.io/shop', [library('v0.19.7')]),
    'cli/go.mod': modFile('x.io/cli', ['x.io/shop v0.0.0'], 'replace x.io/shop => ../'),
  };
  const { bumps } = await fix(files, BUMP);
  const { directory, line } = bumps[0]!.commands.at(-1)!;
  expect([relative(directory), line]).toEqual(['cli', 'go mod tidy']);
});
