import { describe, expect, test } from 'vitest';
import { importing, library, modFile } from '../../ecosystems/go/samples';
import { check, fix, type Files } from '../../support/memory';
import { LIBRARY } from './samples';

const names = async (files: Files) => (await check(files)).findings.map(({ name }) => name);

describe('a client-go that is too new', () => {
  const paired = (release: string, clientGo: string, ...lines: string[]) => ({
    'go.mod': modFile('x.io/op', [library(release), `k8s.io/client-go ${clientGo}`], ...lines),
    'main.go': importing(LIBRARY),
  });
  const tooNew = async (files: Files) =>
    (await check(files)).findings.filter(({ name }) => name === 'client-go-too-new');
  const replace = (module: string, target: string) => `replace ${module} => ${target}`;

  test.each([
    ['v0.14.6', 'v0.27.2', '0.15'],
    ['v0.15.0', 'v0.30.0', '0.18'],
    ['v0.17.6', 'v0.36.1', '0.24'],
    ['v0.18.7', 'v0.31.0 // indirect', '0.19'],
    ['v0.23.3', 'v0.36.0', '0.24'],
  ])('breaks %s at %s, and goes with %s', async (release, clientGo, advised) => {
    expect(await tooNew(paired(release, clientGo))).toMatchObject([
      { impact: 'breaks', past: true, message: expect.stringContaining(`goes with controller-runtime ${advised}.`) },
    ]);
  });

  test.each([
    ['v0.15.3', 'v0.29.2'],
    ['v0.19.7', 'v0.35.0'],
    ['v0.23.3', 'v0.35.4'],
    ['v0.24.1', 'v0.37.0'],
    ['v0.23.4-0.20260301000000-abcdef123456', 'v0.36.0'],
  ])('is not claimed of %s with %s', async (release, clientGo) => {
    expect(await tooNew(paired(release, clientGo))).toEqual([]);
  });

  test.each([
    ['held back', 'v0.36.0', replace('k8s.io/client-go', 'k8s.io/client-go v0.35.0'), 0],
    ['a fork', 'v0.36.0', replace('k8s.io/client-go', 'x.io/client-go v0.36.0'), 0],
    ['beside a fork of the library', 'v0.36.0', replace(LIBRARY, 'x.io/controller-runtime v0.23.3'), 0],
    ['pushed ahead', 'v0.35.0', replace('k8s.io/client-go', 'k8s.io/client-go v0.36.0'), 1],
    ['replaced at another version', 'v0.36.0', replace('k8s.io/client-go v0.1.0', 'k8s.io/client-go v0.35.0'), 1],
  ])('follows a `replace` line: %s', async (_, clientGo, line, count) => {
    expect(await tooNew(paired('v0.23.3', clientGo, line))).toHaveLength(count);
  });

  test('follows a `replace` line of the workspace', async () => {
    const work = `go 1.26.0\n\nuse .\n\n${replace('k8s.io/client-go', 'k8s.io/client-go v0.35.0')}\n`;
    expect(await tooNew({ ...paired('v0.23.3', 'v0.36.0'), 'go.work': work })).toEqual([]);
  });

  test('is mended by the bump, and stays after one that falls short', async () => {
    const left = async (version: string) => {
      const options = { to: { 'controller-runtime': version }, bump: true };
      return (await fix(paired('v0.21.0', 'v0.36.0'), options)).findings.map(({ name }) => name);
    };
    expect(await left('0.24')).not.toContain('client-go-too-new');
    expect(await left('0.23')).toContain('client-go-too-new');
  });
});

describe('a break of the Kubernetes libraries', () => {
  const code = { 'a.go': importing('k8s.io/api/autoscaling/v2beta2') };
  const moduleOn = (...lines: string[]) => ({ ...code, 'go.mod': modFile('x.io/op', [library('v0.24.1')], ...lines) });

  test('stays reported past the upgrade', async () => {
    expect(await names(moduleOn())).toContain('autoscaling-beta');
    expect(await names(moduleOn('replace k8s.io/api => k8s.io/api v0.36.2'))).toContain('autoscaling-beta');
  });

  test.each(['k8s.io/api v0.35.0', 'x.io/api v1.36.0', '../api'])(
    'is not claimed if it is replaced by %s',
    async (target) => {
      expect(await names(moduleOn(`replace k8s.io/api => ${target}`))).not.toContain('autoscaling-beta');
    },
  );

  test('does not concern code that has no controller-runtime', async () => {
    expect(await names({ ...code, 'go.mod': modFile('x.io/tool', ['k8s.io/api v0.30.0']) })).toEqual([]);
    expect(await names(code)).toEqual([]);
  });
});

test('a broken file is not skipped for the name of a field, in a module without the library', async () => {
  const files = { 'go.mod': modFile('x.io/tool', ['k8s.io/api v0.30.0']), 'a.go': 'package a\n\nvar _ = s.Port(\n' };
  expect((await check(files)).skipped).toEqual([]);
});

test('a moved field gets no fix where the struct that embeds it has a field of the new name', async () => {
  const text = `package a

import ctrl "${LIBRARY}"

type config struct {
	ctrl.Options
	Metrics struct{ BindAddress string }
}

func serve(c *config) { c.MetricsBindAddress = ":8080" }
`;
  const { findings } = await check({ 'go.mod': modFile('x.io/op', [library('v0.15.3')]), 'a.go': text });
  expect(findings.filter(({ name }) => name === 'metrics-bind-address')).toMatchObject([{ fixes: [] }]);
});
