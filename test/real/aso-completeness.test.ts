import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { crdDeriver } from '../../server/src/derive/crds/deriver';
import type { Rule } from '../../server/src/engine/model/rule';
import { locate } from '../../server/src/report/passage';
import { withRules } from '../languages/yaml/manifests';
import { loadFixtures } from '../support/fixtures';
import { check, fix, sourceCatalog } from '../support/memory';
import { upstreamData } from '../support/tools';
import { asoCrds, breakingRows, crdText, manifestsIn, type Release, type Row } from './aso-data';

interface Spec {
  group: string | string[];
  object?: string | string[];
  versions: string[];
  path?: string | string[];
  to?: string;
}

const KINDS_FOR: Record<string, string[]> = {
  removed: ['removed', 'renamed', 'moved', 'wrapped'],
  required: ['required'],
  enum: ['value-restricted'],
  pattern: ['value-restricted'],
  type: ['value-became-secret', 'type-changed', 'keys-restricted'],
};

function selects(spec: Spec, { group, kind, version }: Pick<Row, 'group' | 'kind' | 'version'>): boolean {
  const inVersion = (pattern: string) =>
    pattern.endsWith('*') ? version.startsWith(pattern.slice(0, -1)) : version === pattern;
  return (
    [spec.group].flat().includes(group) && [spec.object ?? kind].flat().includes(kind) && spec.versions.some(inVersion)
  );
}

function covers(kind: string, spec: Spec, row: Row): boolean {
  return KINDS_FOR[row.change]!.includes(kind) && selects(spec, row) && [spec.path].flat().includes(row.path);
}

const rulesOf = (id: string): readonly Rule[] => sourceCatalog().upgrade(id)!.rules;
const distinct = (rows: Row[], key: (row: Row) => string) => new Set(rows.map(key)).size;
const derive = (from: Release, to: Release) =>
  crdDeriver.derive(
    [{ path: '/old.json', text: crdText(from) }],
    [{ path: '/new.json', text: crdText(to) }],
    to,
    `2.0.0-${to}`,
  );

describe.each([
  ['beta.3', 'beta.4', 162, 66],
  ['beta.4', 'beta.5', 1, 1],
] as const)('from %s to %s', (from, to, breaks, kinds) => {
  const rows = breakingRows(from, to);

  test(`the CRDs differ in ${breaks} breaking ways on ${kinds} kinds, and each has a rule`, () => {
    expect(distinct(rows, ({ group, kind, path }) => group + kind + path)).toBe(breaks);
    expect(distinct(rows, ({ group, kind }) => group + kind)).toBe(kinds);
    const rules = rulesOf(`aso-2.0.0-${to}`);
    expect(rows.filter((row) => !rules.some(({ kind, spec }) => covers(kind, spec as Spec, row)))).toEqual([]);
  });

  test('derive finds each of them unaided', () => {
    const { rules } = derive(from, to);
    const found = (row: Row) => rules.some((rule) => covers(rule.kind as string, rule as unknown as Spec, row));
    expect(rows.filter((row) => !found(row))).toEqual([]);
  });
});

test('the pack derived for beta.4 works at once, and its guesses give what the written pack gives', async () => {
  const derived = withRules(derive('beta.3', 'beta.4').rules, { sources: ['azure.com'] });
  const plain = loadFixtures('aso-2.0.0-beta.4').filter(({ real }) => !real);
  const places = ({ findings }: Awaited<ReturnType<typeof check>>) =>
    findings.map(({ file, line }) => `${file}:${line}`);
  for (const { name, input, fixed, options } of plain) {
    expect(places(await check(input, derived)), name).toEqual(places(await check(input, options)));
    if (!['cdn', 'renamed', 'unused', 'status-only', 'event-grid'].includes(name)) continue;
    const { files } = await fix(input, derived);
    for (const [file, text] of Object.entries(fixed))
      expect(manifestsIn(files[file]!), file).toEqual(manifestsIn(text));
  }
});

test('each row of the beta.4 guide is quoted by a rule, with its type of change and a correction if it is wrong', () => {
  interface GuideRow {
    group: string;
    kind: string;
    guidePath: string;
    guideReason: string;
    realVersions: string[];
    faults: string[];
  }
  const guide = readFileSync(upstreamData('../guides/aso-2.0.0-beta.4.md'), 'utf8');
  const rows = JSON.parse(readFileSync(upstreamData('aso/guide-rows.json'), 'utf8')) as GuideRow[];
  expect(rows).toHaveLength(109);
  for (const row of rows) {
    const quoting = rulesOf('aso-2.0.0-beta.4').filter(
      (rule) =>
        row.realVersions.some((version) => selects(rule.spec as Spec, { ...row, version })) &&
        typeof rule.guide === 'object' &&
        locate(guide, rule.guide)?.text.split('\n').at(-1)?.split('|')[1]?.trim() === row.guidePath,
    );
    const label = `${row.kind} ${row.guidePath}`;
    expect(quoting.length, label).toBeGreaterThan(0);
    for (const rule of quoting) {
      expect(rule.labels.Type, label).toBe(row.guideReason);
      if (row.faults.length > 0) expect(rule.correction, label).toBeDefined();
    }
  }
});

test.each([
  ['aso-2.0.0', 'v1alpha1api', 68],
  ['aso-2.4.0', 'v1beta', 97],
])('%s has a rule for every %s version that beta.5 serves', (id, prefix, count) => {
  const served = asoCrds('beta.5')
    .flatMap(({ spec }) =>
      spec.versions.map(({ name }) => ({ group: spec.group, kind: spec.names.kind, version: name })),
    )
    .filter(({ version }) => version.startsWith(prefix) && !version.endsWith('storage'));
  expect(served).toHaveLength(count);
  const rules = rulesOf(id).filter(({ kind }) => kind === 'api-version-removed');
  expect(served.filter((row) => !rules.some(({ spec }) => selects(spec as Spec, row)))).toEqual([]);
});

test.each(['beta.3', 'beta.4', 'beta.5'] as const)(
  'in %s every alpha version has a beta twin that takes all that it takes',
  (release) => {
    const only = (prefix: string) => {
      const crds = asoCrds(release).map((crd) => {
        const versions = crd.spec.versions.filter(({ name }) => name.startsWith(prefix) && !name.endsWith('storage'));
        return {
          ...crd,
          spec: { ...crd.spec, versions: versions.map((one) => ({ ...one, name: one.name.replace(prefix, 'v') })) },
        };
      });
      return [{ path: '/crds.json', text: JSON.stringify(crds.filter(({ spec }) => spec.versions.length > 0)) }];
    };
    expect(crdDeriver.derive(only('v1alpha1api'), only('v1beta'), 'beta', '2.0.0').rules).toEqual([]);
    expect(crdDeriver.derive(only('v1beta'), only('v1alpha1api'), 'alpha', '2.0.0').rules).not.toEqual([]);
  },
);
