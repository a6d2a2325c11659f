import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceCatalog } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { LIBRARY } from './samples';
import { download, importsOfEach, typeErrors } from './tool';

/** What the packs say of the Kubernetes libraries as a whole. It uses only releases that the other tests download. */

const steps = sourceCatalog().steps('controller-runtime');
const OLDEST = { target: '0.14.6', requires: { 'k8s.io/client-go': 'v0.26.1' } };
const librariesOf = (step = OLDEST as Pick<(typeof steps)[number], 'requires'>) => step.requires['k8s.io/client-go']!;

const rulesOfKind = <Spec>(wanted: string) =>
  steps.flatMap(({ rules }, index) =>
    rules.filter(({ kind }) => kind === wanted).map((rule) => ({ ...rule, spec: rule.spec as Spec, index })),
  );

test.each(rulesOfKind<{ packages: string[] }>('module-maximum'))(
  'each package of $id fails to compile in the release before',
  async ({ spec, index }) => {
    const requirements = [
      `${LIBRARY} v${(steps[index - 1] ?? OLDEST).target}`,
      `k8s.io/client-go ${librariesOf(steps[index])}`,
    ];
    const module = temporaryFolder({
      'go.mod': `module example.com\ngo 1.26.0\nrequire (\n${requirements.join('\n')}\n)\n`,
    });
    const packages = spec.packages.map((path) => path.replace('~', LIBRARY));
    const imports = await importsOfEach(module, packages);
    const own = [...new Set([...imports.values()].flat())].filter((path) => path.startsWith(LIBRARY));
    const errors = await typeErrors(module, '', own);
    const broken = errors.map(({ file }) => file.replace(/.*controller-runtime@[^/]+(.*)\/.*/, `${LIBRARY}$1`));
    expect(packages.filter((path) => !imports.get(path)!.some((each) => broken.includes(each)))).toEqual([]);
  },
);

const directories = new Map<string, string>();

async function exists(path: string, version: string): Promise<boolean> {
  const [host, name, ...inside] = path.split('/');
  const module = `${host}/${name}@${version}`;
  if (!directories.has(module)) directories.set(module, (await download(module)).Dir);
  return existsSync(join(directories.get(module)!, ...inside));
}

test.each(rulesOfKind<{ package: string[] }>('package-removed').filter(({ changedIn }) => changedIn))(
  'the packages of $id are there before it, and never again',
  async ({ spec, index }) => {
    for (const path of spec.package) {
      expect(await exists(path, librariesOf(steps[index - 1])), path).toBe(true);
      for (const step of steps.slice(index)) expect(await exists(path, librariesOf(step)), path).toBe(false);
    }
  },
);
