import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Rule } from '../../../server/src/engine/model/rule';
import { locate } from '../../../server/src/report/passage';
import { guideText } from '../../../server/src/workspace/guides';
import { sourceCatalog } from '../../support/memory';
import { upstreamData } from '../../support/tools';

interface Row {
  class: string;
  kind: 'provider' | 'resource' | 'data';
  type: string;
  path?: string;
}

const GONE = ['removed', 'renamed', 'moved', 'flag-became-block'];
/** The kinds of rule that can answer each class of difference. */
const KINDS: Record<string, string[] | undefined> = {
  resource_removed: ['type-removed'],
  data_source_removed: ['type-removed'],
  attribute_removed: GONE,
  output_attribute_removed: GONE,
  block_removed: GONE,
  attribute_to_block: ['argument-became-block'],
  list_to_set: ['list-became-set'],
  set_to_list: ['set-became-list'],
  now_required: ['required'],
  new_required: ['required'],
  now_output_only: ['output-only'],
  now_sensitive: ['now-sensitive'],
};

const ID = 'The old provider already rejected a value for `id`.';
const RETYPED = 'Numbers convert to strings by themselves. It is listed as a check by hand.';
const REASONS: Record<string, Record<string, string>> = {
  'google-5': {},
  'google-6': {
    'now_output_only resource google_compute_instance_from_template attached_disk.disk_encryption_key_sha256':
      'The old provider already rejected a value for it.',
  },
  'google-7': {
    'now_output_only resource google_apigee_keystores_aliases_key_cert_file id': ID,
    'now_output_only resource google_storage_notification id': ID,
    'type_change resource google_storage_bucket retention_policy.retention_period': RETYPED,
    'type_change data google_storage_bucket retention_policy.retention_period': RETYPED,
  },
};

function covers({ kind, spec }: Rule, row: Row): boolean {
  const { provider, path, to, ...types } = spec as { provider?: true; path?: string; to?: string } & Partial<
    Record<'resource' | 'data', string[]>
  >;
  if (!(row.kind === 'provider' ? provider : types[row.kind]?.includes(row.type))) return false;
  // A rename supplies the argument that is newly required.
  if (row.class === 'new_required' && kind === 'renamed') return to === row.path;
  return (KINDS[row.class] ?? []).includes(kind) && (path ?? '') === (row.path ?? '');
}

describe.each([5, 6, 7])('google-%i', (major) => {
  test('every breaking difference of the schemas has a rule or a stated reason', () => {
    const file = upstreamData(`google/diff-${major - 1}-${major}.json`);
    const { changes } = JSON.parse(readFileSync(file, 'utf8')) as { changes: Row[] };
    const { id, rules } = sourceCatalog().upgrade(`google-${major}`)!;
    const uncovered = changes
      .filter((row) => !rules.some((rule) => covers(rule, row)))
      .map((row) => [row.class, row.kind, row.type, row.path].join(' '));
    expect(changes.length).toBeGreaterThan(40);
    expect(uncovered.sort()).toEqual(Object.keys(REASONS[id]!).sort());
  });
});

describe.each([5, 6, 7, 8])('google-%i', (major) => {
  test('every section of the guide is quoted by a rule, a check by hand or a thing to expect', () => {
    const upgrade = sourceCatalog().upgrade(`google-${major}`)!;
    const { rules, manual, expect: expected } = upgrade;
    const text = guideText(upgrade)!;
    const quoted = new Set(
      [...rules, ...manual, ...expected].flatMap(({ guide: locator }) =>
        locator && locator !== 'omitted'
          ? (locate(text, locator)
              ?.text.split('\n')
              .map((line) => line.trim()) ?? [])
          : [],
      ),
    );
    const sections = text
      .replace(/^```[^]*?^```/gm, '')
      .split(/^(?=#{2,3} )/m)
      .slice(1)
      .map((section) => section.split('\n').filter((line) => line.trim()));
    const unquoted = sections.filter(([, ...body]) => body.length > 0 && !body.some((line) => quoted.has(line.trim())));
    expect(sections.length).toBeGreaterThan(40);
    expect(unquoted.map(([heading]) => heading)).toEqual([]);
  });
});
