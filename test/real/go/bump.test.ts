import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importing, library, modFile } from '../../ecosystems/go/samples';
import { LIBRARY } from '../../languages/go/samples';
import { breakwater } from '../../support/command';
import { fix, relative, sourceCatalog, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { runAsTyped, typeErrors } from './tool';

/** The go command judges what a bump writes and prints, and Go's type checker judges which requirements block one. */

/** A folder with the files after a bump, and after the commands that it prints. */
async function bumped(files: Files, version: string): Promise<string> {
  const result = await fix(files, { to: { 'controller-runtime': version }, bump: true });
  const folder = temporaryFolder(result.files);
  for (const { directory, line } of result.bumps.flatMap(({ commands }) => commands)) {
    await runAsTyped(join(folder, relative(directory)), line);
  }
  return folder;
}

describe('the commands that a bump prints succeed', () => {
  test('with a staging module that the library does not require', async () => {
    const staging = ['api', 'apimachinery', 'client-go', 'kubectl'].map((name) => `k8s.io/${name} v0.26.1`);
    const files = {
      'go.mod': modFile('example.com/op', [...staging, library('v0.14.7')]),
      'main.go': importing('k8s.io/kubectl/pkg/scheme', LIBRARY).replace('main', 'op'),
    };
    expect(await typeErrors(await bumped(files, '0.25'))).toEqual([]);
  });

  test('with k8s.io/kubernetes, whose packages need a staging module that is new', async () => {
    const { modules } = sourceCatalog().steps('controller-runtime')[0]!.dependency.lockstep![0]!;
    const old = modules.filter((path) => !/externaljwt|streaming/.test(path));
    const replacements = old.map((path) => `replace ${path} => ${path} v0.31.0`);
    const files = {
      'go.mod': modFile('example.com/op', ['k8s.io/kubernetes v1.31.0', library('v0.19.7')], ...replacements),
      'main.go': importing('k8s.io/kubernetes/pkg/serviceaccount/externaljwt/plugin', LIBRARY),
    };
    await expect(runAsTyped(await bumped(files, '0.20'), 'go list -deps .')).resolves.toBeUndefined();
  });

  test('in a vendored workspace, and in a module that replaces one of its members', async () => {
    const files = {
      'all/go.work': 'go 1.22.0\n\nuse ./app\nuse ./api\n',
      'all/vendor/modules.txt': '## workspace\n',
      'all/app/go.mod': modFile('example.com/app', [library('v0.19.7')]),
      'all/app/main.go': importing(`${LIBRARY}/pkg/scheme`),
      'all/api/go.mod': modFile('example.com/api', ['k8s.io/apimachinery v0.31.0']),
      'all/api/api.go': importing('k8s.io/apimachinery/pkg/types').replace('main', 'api'),
      'cli/go.mod': modFile('example.com/cli', ['example.com/api v0.0.0'], 'replace example.com/api => ../all/api'),
      'cli/main.go': importing('example.com/api'),
    };
    const folder = await bumped(files, '0.20');
    for (const module of ['all/app', 'all/api', 'cli']) {
      await expect(runAsTyped(join(folder, module), 'go list -deps .')).resolves.toBeUndefined();
    }
  });
});

describe('a requirement is named as a blocker just if it stops compiling', () => {
  const ASO = 'github.com/Azure/azure-service-operator/v2';
  const CERTIFICATES = 'github.com/open-policy-agent/cert-controller';

  test.each([
    [ASO, 'v2.11.0', 'api/resources/v1api20200601', true],
    [ASO, 'v2.11.0', 'api/resources/v1api20200601/storage', false],
    [CERTIFICATES, 'v0.10.1', 'pkg/rotator', true],
    [CERTIFICATES, 'v0.11.0', 'pkg/rotator', false],
  ])('%s %s, %s', async (module, version, imported, blocks) => {
    const files = {
      'go.mod': modFile('example.com/op', [library('v0.19.7'), `${module} ${version}`]),
      'op.go': importing(`${module}/${imported}`, LIBRARY).replace('main', 'op'),
    };
    const folder = await bumped(files, '0.20');
    const errors = await typeErrors(folder, '', [`${module}/${imported}`]);
    expect(errors.length > 0).toBe(blocks);

    const messagesWith = (env: Record<string, string>) => {
      const { stdout } = breakwater(folder, 'check --upgrade controller-runtime-0.20 --format json', { env });
      return (JSON.parse(stdout) as { findings: { message: string }[] }).findings.map(({ message }) => message);
    };
    const noCache = { GOMODCACHE: join(folder, 'none') };
    const [fromCache, fromPack] = [messagesWith({}), messagesWith(noCache)];
    await runAsTyped(folder, 'go mod vendor');
    expect(messagesWith(noCache)).toEqual(fromCache);
    expect([fromCache.length, fromPack.length]).toEqual(blocks ? [1, 1] : [0, 0]);
    for (const message of fromCache) {
      const named = /In its `(.*?):/.exec(message)![1]!;
      expect(errors.map(({ file }) => file)).toContainEqual(expect.stringContaining(named));
    }
  });
});
