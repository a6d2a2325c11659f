import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { applyEdits } from '../../server/src/engine/text/edits';
import { breakwater } from '../support/command';
import { loadFixtures, type Fixture } from '../support/fixtures';
import { check, fix, sourceCatalog, type Files } from '../support/memory';
import { temporaryFolder } from '../support/temporary';
import { condaTool } from '../support/tools';
import { ApiServer, type Manifest } from './api-server';
import { asoCrds, breakingRows, manifestsIn, type Release } from './aso-data';

interface Real {
  /** The input is half migrated, so the old release rejects it too. */
  validBefore?: boolean;
  /** The files are not meant for a cluster. */
  apply?: boolean;
  render?: 'helm' | 'kustomize';
  path?: string;
}

const servers = {} as Record<Release, ApiServer>;

/** Each server takes over a gigabyte, so only those that the current tests need are kept. */
async function serve(...releases: Release[]): Promise<void> {
  for (const release of Object.keys(servers) as Release[]) {
    if (releases.includes(release)) continue;
    await servers[release].stop();
    delete servers[release];
  }
  await Promise.all(releases.map(async (release) => (servers[release] ??= await ApiServer.start(asoCrds(release)))));
}

afterAll(() => serve());

const realOf = (fixture: Fixture) => (fixture.real ?? {}) as Real;
const textOf = (object: Manifest) => stringify(object, { version: '1.1' });

function render(fixture: Fixture, files: Files): string {
  const { render: tool, path = '.' } = realOf(fixture);
  if (!tool) return Object.values(files).join('\n---\n');
  const folder = join(temporaryFolder(files), path);
  if (tool === 'kustomize') return servers['beta.4'].run('kubectl', ['kustomize', folder]);
  return servers['beta.4'].run(join(condaTool('helm', ['kubernetes-helm']), 'bin/helm'), ['template', 'shop', folder]);
}

/** The object in each API version that the release serves for its kind, storage versions aside. */
function inEveryVersion(object: Manifest, crds: ReturnType<typeof asoCrds>): Manifest[] {
  const [group] = object.apiVersion.split('/');
  const crd = crds.find(({ spec }) => spec.group === group && spec.names.kind === object.kind);
  const names = crd?.spec.versions.map(({ name }) => name).filter((name) => !name.endsWith('storage')) ?? [];
  return names.map((name) => ({ ...object, apiVersion: `${group}/${name}` }));
}

/** Takes the bulk fixes, and then what the editor offers first, with its blanks filled in as a user would. */
async function fixedByHand(text: string, upgrade: string): Promise<Manifest[]> {
  const options = { upgrades: [upgrade], bump: true, review: true };
  for (;;) {
    const result = await fix({ 'object.yaml': text }, options);
    const offered = result.findings.find(({ fixes }) => fixes.length > 0)?.fixes[0];
    if (!offered) return manifestsIn(result.files['object.yaml']!);
    text = applyEdits(result.files['object.yaml']!, offered.edits)
      .replace('<location>', 'westeurope')
      .replace('<armId>', '/subscriptions/s/resourceGroups/g');
  }
}

describe.each([
  ['aso-2.0.0-beta.4', 'beta.3', 'beta.4'],
  ['aso-2.0.0-beta.5', 'beta.4', 'beta.5'],
] as const)('%s', (upgrade, from, to) => {
  const fixtures = loadFixtures(upgrade).filter((fixture) => realOf(fixture).apply !== false);
  beforeAll(() => serve(from, to));
  const oldCrds = asoCrds(from);
  const provenRules = new Set<string>();
  const provenRows = new Set<string>();
  const rows = breakingRows(from, to);

  test.each(fixtures.map((fixture) => [fixture.name, fixture] as const))(
    '%s: in every API version, an object is rejected if and only if it has a finding, and passes once fixed',
    async (_, fixture) => {
      for (const written of manifestsIn(render(fixture, fixture.input))) {
        for (const object of inEveryVersion(written, oldCrds)) {
          const label = `${object.apiVersion} ${object.kind} ${object.metadata.name}`;
          const { findings } = await check({ 'object.yaml': textOf(object) }, { upgrades: [upgrade] });
          const [before, after] = [await servers[from].rejection(object), await servers[to].rejection(object)];
          // Another version may never have had these fields.
          if (before !== undefined && after !== undefined && object.apiVersion !== written.apiVersion) continue;
          // A near miss may be in the new shape already.
          if (findings.length > 0 && realOf(fixture).validBefore !== false) {
            expect(before, `${label} on ${from}`).toBeUndefined();
          }
          expect(after !== undefined, `${label} on ${to}: ${after}`).toBe(findings.length > 0);

          for (const { id, text, rule } of findings) {
            // The server stops at an unknown key, so what lies inside one is blamed only once that is renamed.
            const safe = await fix({ 'object.yaml': textOf(object) }, { upgrades: [upgrade] });
            const next = await servers[to].rejection(manifestsIn(safe.files['object.yaml']!)[0]!);
            const culprit = rule.kind === 'required' ? (rule.spec as { path: string }).path.split('.').at(-1)! : text;
            expect(`${after} ${next}`, `${label}: ${id}`).toContain(culprit);
            provenRules.add(id);
            for (const row of rows) {
              const paths = [(rule.spec as { path: string | string[] }).path].flat();
              const same = `${row.group}/${row.version}` === object.apiVersion && row.kind === object.kind;
              if (same && paths.some((path) => path === row.path || path.startsWith(`${row.path}.`))) {
                provenRows.add(JSON.stringify(row));
              }
            }
          }
          if (findings.length === 0) continue;
          for (const fixed of await fixedByHand(textOf(object), upgrade)) {
            expect(await servers[to].rejection(fixed), `${label} once fixed`).toBeUndefined();
          }
        }
      }
    },
  );

  test('that covers every rule, and every breaking difference between the CRDs in each API version', () => {
    // The API server knows nothing of the operator's settings.
    const rules = sourceCatalog()
      .upgrade(upgrade)!
      .rules.filter(({ name }) => name !== 'workload-identity-setting');
    expect(rules.map(({ id }) => id).filter((id) => !provenRules.has(id))).toEqual([]);
    expect(rows.filter((row) => !provenRows.has(JSON.stringify(row)))).toEqual([]);
  });

  test.each(fixtures.map((fixture) => [fixture.name, fixture] as const))(
    '%s: kubectl accepts each fixed file that has no finding left',
    async (_, fixture) => {
      const result = await fix(fixture.input, fixture.options);
      const left = new Set(result.findings.map(({ file }) => file));
      const done = Object.entries(result.files).filter(([name]) => !left.has(name));
      const files = realOf(fixture).render
        ? { 'rendered.yaml': render(fixture, result.files) }
        : Object.fromEntries(done);
      if (Object.keys(files).length === 0)
        return expect(result.findings.flatMap(({ fixes }) => fixes).every((offer) => offer.needsInput)).toBe(true);
      const words = [
        'apply',
        '--dry-run=server',
        '--validate=strict',
        '--recursive',
        '--filename',
        temporaryFolder(files),
      ];
      expect(servers[to].run('kubectl', words)).toContain('(server dry run)');
    },
  );

  test(`a fix that claims not to need the bump is accepted by ${from}`, async () => {
    let accepted = 0;
    for (const fixture of fixtures.filter((one) => realOf(one).validBefore !== false)) {
      for (const object of manifestsIn(render(fixture, fixture.input))) {
        const files = { 'breakwater.yaml': `versions:\n  aso: 2.0.0-${from}\n`, 'object.yaml': textOf(object) };
        const { changed } = await fix(files, { upgrades: [upgrade], review: true });
        for (const fixed of manifestsIn(changed['object.yaml'] ?? '')) {
          expect(await servers[from].rejection(fixed), textOf(fixed)).toBeUndefined();
          accepted++;
        }
      }
    }
    expect(accepted).toBeGreaterThan(0);
  });
});

describe('past beta.5', () => {
  beforeAll(() => serve('beta.5'));

  test('every alpha version in beta.5 is found, and its fix names a version that takes the same objects', async () => {
    const objects = loadFixtures('aso-2.0.0-beta.4')
      .filter((fixture) => !fixture.real)
      .flatMap((fixture) => Object.values({ ...fixture.input, ...fixture.fixed }).flatMap(manifestsIn));
    const crds = asoCrds('beta.5');
    const alphas = objects
      .flatMap((object) => inEveryVersion(object, crds))
      .filter(({ apiVersion }) => apiVersion.includes('alpha'));
    expect(alphas.length).toBeGreaterThan(50);
    for (const object of alphas) {
      if ((await servers['beta.5'].rejection(object)) !== undefined) continue;
      const [fixed] = await fixedByHand(textOf(object), 'aso-2.0.0');
      expect(fixed!.apiVersion).toBe(object.apiVersion.replace('v1alpha1api', 'v1beta'));
      expect(await servers['beta.5'].rejection(fixed!)).toBeUndefined();
    }
  });

  test('one run of the command takes beta.3 manifests to v1api', async () => {
    const fixtures = loadFixtures('aso-2.0.0-beta.4').filter(({ name }) =>
      /^(cdn|event-grid|renamed|unused)$/.test(name),
    );
    const before = fixtures.flatMap(({ input }) => Object.values(input).flatMap(manifestsIn));
    const cwd = temporaryFolder({
      'all.yaml': before.map(textOf).join('---\n'),
      'breakwater.yaml': 'versions:\n  aso: 2.0.0-beta.3\n',
    });
    const { status, stdout } = breakwater(cwd, 'fix --to aso=2.4.0 --bump --review');
    expect(status, stdout).toBe(0);
    const after = manifestsIn(readFileSync(join(cwd, 'all.yaml'), 'utf8')).filter(({ kind }) => kind !== 'Secret');
    expect(after).toHaveLength(before.length);
    for (const object of after) {
      expect(object.apiVersion).toContain('/v1api20');
      // None of these CRDs serves v1api, so the fields are judged under the version that it was copied from.
      const twin = { ...object, apiVersion: object.apiVersion.replace('/v1api', '/v1beta') };
      expect(await servers['beta.5'].rejection(twin), textOf(object)).toBeUndefined();
    }
  });
});
