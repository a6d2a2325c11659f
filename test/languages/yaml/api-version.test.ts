import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';
import { manifest, withRules } from './manifests';

const group = (version: string) =>
  manifest(`resources/${version}/ResourceGroup`, '  location: uksouth\n', '{{ .Release.Name }}');
const chart = (version: string, aso?: string): Files => ({
  'Chart.yaml': 'apiVersion: v2\nname: rg\nversion: 0.1.0\n',
  'templates/rg.yaml': group(version),
  ...(aso && { 'breakwater.yaml': `versions: { aso: ${aso} }\n` }),
});

describe('an API version that the release in use serves', () => {
  test.each([
    ['2.0.0-beta.5', 'v1alpha1api20200601', 'v1beta20200601'],
    ['2.3.0', 'v1beta20200601', 'v1api20200601'],
    ['2.0.0', 'v1beta20200601', 'v1api20200601'],
  ])('on ASO %s, replaces %s by plain fix, to be deployed first', async (aso, from, to) => {
    const { changed, applied } = await fix(chart(from, aso));
    expect(changed).toEqual({ 'templates/rg.yaml': group(to) });
    expect(applied).toMatchObject([{ fix: { deployFirst: true } }]);
  });

  test('is as far as a fix goes without the bump', async () => {
    const { changed } = await fix(chart('v1alpha1api20200601', '2.0.0-beta.5'), { to: { aso: '2.4.0' } });
    expect(changed).toEqual({ 'templates/rg.yaml': group('v1beta20200601') });
  });

  test('is to be deployed first even if it is written with the bump', async () => {
    const { applied } = await fix(chart('v1beta20200601', '2.3.0'), { upgrades: ['aso-2.4.0'], bump: true });
    expect(applied.filter(({ finding }) => finding)).toMatchObject([{ fix: { deployFirst: true } }]);
  });

  test('takes the selectors along', async () => {
    const target = (version: string) =>
      `resources: [rg.yaml]\npatches:\n- path: patch.yaml\n  target: {version: ${version}}\n`;
    const { files } = await fix({
      'breakwater.yaml': 'versions: { aso: 2.3.0 }\n',
      'kustomization.yaml': target('v1beta20200601'),
      'rg.yaml': manifest('resources/v1beta20200601/ResourceGroup', '  location: uksouth\n'),
      'patch.yaml': '- {op: add, path: /spec/tags, value: {}}\n',
    });
    expect(files['kustomization.yaml']).toBe(target('v1api20200601'));
    expect(files['rg.yaml']).toContain('v1api20200601');
  });
});

test.each([{}, { upgrades: ['aso-2.4.0'] }, { to: { aso: '2.4.0' } }])(
  'on an unknown release, an API version stays under %j',
  async (options) => {
    const { changed, findings } = await fix(chart('v1beta20200601'), options);
    expect(changed).toEqual({});
    expect(findings).toMatchObject([{ fixes: [{ applicability: 'safe-after-bump' }] }]);
  },
);

describe('in a pack of one’s own', () => {
  const rule = {
    name: 'gone',
    kind: 'api-version-removed',
    group: 'example.com',
    versions: 'v1beta1',
    message: 'Gone.',
  };

  test.each([
    ['1.8.0', '1.8.0', [{ needsBump: false, deployFirst: true }, { needsBump: true }]],
    ['1.8.0', '1.7.9', [{ needsBump: true, deployFirst: true }, { needsBump: true }]],
    ['any', '1.0.0', [{ needsBump: false, deployFirst: true }, { needsBump: true }]],
    ['1.0.0', undefined, [{ needsBump: true, deployFirst: true }, { needsBump: true }]],
    [undefined, '1.9.0', [{ needsBump: true }, { needsBump: true }]],
  ])('`validFrom: %s` on %s dates the first version that is offered', async (validFrom, version, expected) => {
    const files = {
      'a.yaml': 'apiVersion: example.com/v1beta1\nkind: Widget\nmetadata: {name: w}\n',
      ...(version && { 'breakwater.yaml': `versions: { widgets: ${version} }\n` }),
    };
    const { findings } = await check(files, withRules([{ ...rule, to: 'v1', choices: ['v2'], validFrom }]));
    expect(findings[0]!.fixes.map(({ needsBump, deployFirst }) => ({ needsBump, deployFirst }))).toEqual(expected);
  });
});
