import { describe, expect, test } from 'vitest';
import { fixFiles } from '../../../server/src/engine/fix/fix-loop';
import { bulkChoice } from '../../../server/src/engine/fix/request';
import { applyEdits } from '../../../server/src/engine/text/edits';
import { loadFixtures } from '../../support/fixtures';
import {
  check,
  fix,
  memorySnapshot,
  relative,
  REPOSITORY,
  selectionOf,
  sourceHost,
  type Files,
  type RunOptions,
} from '../../support/memory';
import { BETA_4, manifest, OWNER, QUEUE, SUBSCRIPTION, withRules } from './manifests';

const TO_V1API: RunOptions = { upgrades: ['aso-2.4.0'], bump: true };
const GROUP = manifest('resources/v1beta20200601/ResourceGroup', '  location: uksouth\n');
const LABEL = '    patch: |-\n      - { op: add, path: /metadata/labels, value: { team: shop } }\n';
const targeting = (target: string, rest = 'resources: [group.yaml]\n') =>
  `${rest}patches:\n  - target: { ${target} }\n${LABEL}`;

/** For each finding in a file, the safety and title of its first fix, or else why it has none. */
async function offers(files: Files, file: string, options = TO_V1API) {
  const { findings } = await check(files, options);
  return findings
    .filter((finding) => finding.file === file)
    .map(({ fixes: [first], noFix }) => (first ? `${first.safety}: ${first.title}` : `held: ${noFix}`));
}

describe('a fix and its selectors go together', () => {
  const files = {
    'base/group.yaml': GROUP,
    'base/kustomization.yaml': 'resources: [group.yaml]\n',
    'prod/kustomization.yaml': targeting(
      'group: resources.azure.com, version: v1beta20200601',
      'resources: [../base]\n',
    ),
    'other/group.yaml': GROUP,
    'breakwater.yaml': 'versions: { aso: 2.4.0 }\n',
  };
  const fixWithin = async (given: string) => {
    const snapshot = memorySnapshot(files);
    const isGiven = (path: string) => relative(path).startsWith(given);
    const paths = snapshot.walk(REPOSITORY).filter(isGiven);
    const request = { snapshot, paths, host: sourceHost(), selection: selectionOf({}) };
    return fixFiles({ ...request, choose: bulkChoice(true), mayWrite: isGiven });
  };

  test.each([
    ['base/group.yaml', 'prod/kustomization.yaml'],
    ['base/', 'prod/kustomization.yaml'],
    ['prod/', 'base/group.yaml'],
  ])('given only %s, nothing changes, because of %s', async (given, outside) => {
    const result = await fixWithin(given);
    expect(result.files).toEqual([]);
    expect(result.held.map((held) => relative(held.outside!))).toEqual([outside]);
  });

  test('an object in another build changes alone', async () => {
    expect((await fixWithin('other/')).files.map(({ path }) => relative(path))).toEqual(['other/group.yaml']);
  });

  test.each(['aso-2.4.0', 'aso-2.0.0-beta.4'])(
    'in the fixtures of %s, a quick fix has the edits of each fix that it shares one with',
    async (upgrade) => {
      let shared = 0;
      for (const { input, options } of loadFixtures(upgrade).filter(({ name }) =>
        /kustomize|gitops|guards/.test(name),
      )) {
        const { findings } = await check(input, options);
        const fixes = findings.flatMap(({ id, fixes: [first] }) =>
          first ? [first.edits.map(({ path, start }) => `${id} ${path} ${start}`).sort()] : [],
        );
        for (const one of fixes) {
          const others = fixes.filter((other) => other !== one && other.some((edit) => one.includes(edit)));
          for (const other of others) expect(other).toEqual(one);
          shared += others.length;
        }
      }
      expect(shared).toBeGreaterThan(5);
    },
  );

  test('a version that the user picks is picked for the selector too', async () => {
    const cluster = manifest('containerservice/v1api20210501/ManagedCluster', OWNER);
    const kustomization = targeting('version: v1api20210501');
    const { findings } = await check(
      { 'group.yaml': cluster, 'kustomization.yaml': kustomization },
      { upgrades: ['aso-2.16.0'] },
    );
    const picked = findings[0]!.fixes.map(({ edits }) =>
      applyEdits(
        kustomization,
        edits.filter(({ path }) => path.endsWith('kustomization.yaml')),
      ),
    );
    expect(picked).toEqual([targeting('version: v1api20240901'), targeting('version: v1api20250801')]);
  });

  test('a rule that is off where the selector is holds the fix', async () => {
    const off = { ...files, 'prod/breakwater.yaml': 'rules:\n  aso-2.4.0/beta-api-version: off\n' };
    expect(await offers(off, 'base/group.yaml')).toEqual([
      expect.stringMatching(/^held: .*prod\/kustomization.yaml:3.*off/),
    ]);
  });
});

describe('a change of API version', () => {
  const offered = (kustomization: string, more: Files = {}) =>
    offers({ 'group.yaml': GROUP, 'kustomization.yaml': kustomization, ...more }, 'group.yaml');

  test.each([
    ['a version from a variable', targeting('version: "${VERSION}"')],
    [
      'a version shared through an anchor',
      targeting('version: *v', 'resources: [group.yaml]\nmetadata: { name: &v v1beta20200601 }\n'),
    ],
    [
      'a plugin that names the version',
      'resources: [group.yaml]\ntransformers:\n  - |\n    apiVersion: example.com/v1\n    kind: Tagger\n    only: v1beta20200601\n',
    ],
    ['a kustomization with bare carriage returns', targeting('version: v1beta20200601').replaceAll('\n', '\r')],
    ['a kustomization that is nested too deep', `${targeting('version: v1beta20200601')}a: ${'['.repeat(2000)}`],
    ['a schema that names the version', 'resources: [group.yaml]\nopenapi: { path: group.yaml }\n'],
    ['a kustomization that does not parse', `${targeting('version: v1beta20200601')}images: [\n`],
    [
      'a replacement that copies `apiVersion`',
      'resources: [group.yaml]\nreplacements:\n  - source: { kind: ResourceGroup, fieldPath: apiVersion }\n',
    ],
  ])('is held by %s', async (_, kustomization) => {
    expect(await offered(kustomization)).toEqual([expect.stringMatching(/^held: .*kustomization\.yaml:\d/)]);
  });

  test.each([
    ['another kind', 'version: v1beta20200601, kind: Topic'],
    ['another name', 'version: v1beta20200601, name: logs'],
    ['another group', 'version: v1beta20200601, group: example.com'],
    ['a label that it lacks', 'version: v1beta20200601, labelSelector: tier=gold'],
    ['no version', 'kind: ResourceGroup'],
  ])('leaves alone a target that asks for %s', async (_, target) => {
    const kustomization = `resources: [group.yaml]\npatches:\n  - target: { ${target} }\n    path: size.yaml\n`;
    const { changed } = await fix({ 'group.yaml': GROUP, 'kustomization.yaml': kustomization }, TO_V1API);
    expect(Object.keys(changed)).toEqual(['group.yaml']);
  });

  test('follows a target that asks for a label which the build adds', async () => {
    const kustomization = targeting('version: v1beta20200601, labelSelector: a=b', 'resources: [base]\n');
    const base = {
      'base/group.yaml': GROUP,
      'base/kustomization.yaml': 'resources: [group.yaml]\ncommonLabels: { a: b }\n',
    };
    const { changed } = await fix({ ...base, 'kustomization.yaml': kustomization }, TO_V1API);
    expect(changed['kustomization.yaml']).toBe(kustomization.replace('v1beta', 'v1api'));
  });

  test('needs review in a target that matches nothing today and then would', async () => {
    const files = {
      'group.yaml': GROUP.replace('v1beta', 'v1api'),
      'kustomization.yaml': targeting('group: resources.azure.com, version: v1beta20200601'),
    };
    expect(await offers(files, 'kustomization.yaml')).toEqual([
      'review: Change to `v1api20200601`, but the selector then matches the object at `group.yaml:1`',
    ]);
  });

  test('waits for a patch that gives the object a field which is gone', async () => {
    const patch =
      'patches:\n  - target: { name: shop }\n    patch: |-\n      - { op: add, path: /spec/location, value: x }\n';
    const files = { 'queue.yaml': manifest(QUEUE, OWNER), 'kustomization.yaml': `resources: [queue.yaml]\n${patch}` };
    expect(await offers(files, 'queue.yaml')).toEqual([
      expect.stringMatching(/^held: .*queue-location` at `kustomization.yaml:5`/),
    ]);
  });

  test('ends when kustomizations include each other', async () => {
    const loop = {
      'a/kustomization.yaml': 'resources: [..]\ntransformers: [../b]\n',
      'b/kustomization.yaml': 'resources: [.]\n',
    };
    expect(await offered(targeting('version: v1beta20200601', 'resources: [group.yaml, a]\n'), loop)).toEqual([
      'safe: Change to `v1api20200601` (2 files)',
    ]);
  });

  test('takes along a guard in a library chart', async () => {
    const helper =
      '{{- define "ready" }}{{ .Capabilities.APIVersions.Has "resources.azure.com/v1beta20200601" }}{{ end }}\n';
    const files = {
      'app/Chart.yaml': 'name: app\ndependencies:\n  - { name: library, repository: "file://../library" }\n',
      'app/templates/group.yaml': GROUP,
      'library/Chart.yaml': 'name: library\n',
      'library/templates/_ready.tpl': helper,
    };
    const [finding] = (await check(files, TO_V1API)).findings;
    expect(finding!.fixes[0]!.edits.map(({ path }) => relative(path)).sort()).toEqual([
      'app/templates/group.yaml',
      'library/templates/_ready.tpl',
    ]);
  });

  test('of some kinds only is held by a guard that other kinds need', async () => {
    const rule = {
      name: 'v1',
      kind: 'api-version-removed',
      group: 'example.com',
      object: 'Widget',
      versions: 'v1',
      to: 'v2',
      message: 'Gone.',
    };
    const object = (kind: string) => `---\napiVersion: example.com/v1\nkind: ${kind}\n`;
    const template = `{{- if .Capabilities.APIVersions.Has "example.com/v1" }}\n${object('Widget')}${object('Gadget')}{{- end }}\n`;
    expect(
      await offers({ 'Chart.yaml': 'name: a\n', 'templates/a.yaml': template }, 'templates/a.yaml', withRules([rule])),
    ).toEqual([
      expect.stringMatching(/^held: A guard asks for this version, which the object at `templates\/a.yaml:6` keeps/),
    ]);
  });
});

describe('a change of a field', () => {
  const ASSIGNMENT = 'authorization/v1api20220401/RoleAssignment';
  const patched = (object: string, patch: string) => ({
    'object.yaml': object,
    'patch.yaml': patch,
    'kustomization.yaml': 'resources: [object.yaml]\npatches:\n  - { path: patch.yaml, target: { name: shop } }\n',
  });

  test.each([
    ['null', 'null', 'but `delegatedManagedIdentityResourceReference` is then empty'],
    ['templated', '{{ .Values.id }}', 'but that field may reject the value that is filled in'],
  ])('needs review if a value that becomes a reference is %s', async (_, value, risk) => {
    const files = { 'a.yaml': manifest(ASSIGNMENT, `  delegatedManagedIdentityResourceId: ${value}\n`) };
    expect(await offers(files, 'a.yaml', { upgrades: ['aso-2.9.0'] })).toEqual([
      expect.stringMatching(`^review: .*${risk}`),
    ]);
  });

  test.each(['properties: null', 'properties: { $patch: replace, blobContainerName: b }'])(
    'is held by a patch with `%s`',
    async (line) => {
      const spec = (lines: string) => manifest(SUBSCRIPTION, `  deadLetterDestination:\n    ${lines}\n`);
      const files = patched(spec('endpointType: StorageBlob\n    properties: { blobContainerName: a }'), spec(line));
      expect((await fix(files, { ...BETA_4, bump: true })).changed).toEqual({});
    },
  );

  test('never leaves a JSON patch without an operation', async () => {
    const operation = (key: string) => `- op: add\n  path: /spec/${key}\n  value: x\n`;
    const result = await fix(patched(manifest(QUEUE, OWNER), operation('location') + operation('tags')), BETA_4);
    expect(result.files['patch.yaml']).toBe(operation('tags'));
    expect(result.findings).toMatchObject([{ text: 'tags', fixes: [] }]);
  });

  test('is held by a path that leads through the object which holds this one', async () => {
    const inner = manifest(QUEUE, `  location: x\n${OWNER}`, 'orders').trimEnd().replaceAll('\n', '\n      ');
    const holder = `apiVersion: example.com/v1\nkind: Bundle\nmetadata:\n  name: shop\nspec:\n  resources:\n    - ${inner}\n`;
    const files = patched(holder, '- op: replace\n  path: /spec/resources/0/spec/location\n  value: y\n');
    expect(await offers(files, 'object.yaml', BETA_4)).toEqual([
      expect.stringContaining('through the object that holds it'),
    ]);
  });

  test('needs review in a patch for objects that are not in the repository', async () => {
    const patch = manifest(
      'documentdb/v1beta20210515/DatabaseAccount',
      '  backupPolicy:\n    periodicModeBackupPolicy: {}\n',
    );
    const files = {
      'patch.yaml': patch,
      'kustomization.yaml': 'resources: [https://example.com/base]\npatches:\n  - path: patch.yaml\n',
    };
    expect(await offers(files, 'patch.yaml', BETA_4)).toEqual([
      expect.stringMatching(/^review: .*objects that are not here/),
    ]);
  });
});

describe('a file that SOPS has encrypted', () => {
  const ENCRYPTED = 'ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]';
  const sealed = (text: string) => ({ 'a.yaml': `${text}sops:\n  mac: ${ENCRYPTED}\n` });

  test('has no fix in any of its documents, since one checksum covers them all', async () => {
    const files = sealed(`${manifest(QUEUE, `  location: x\n${OWNER}`)}---\napiVersion: v1\nkind: Secret\n`);
    expect(await offers(files, 'a.yaml', BETA_4)).toEqual([expect.stringMatching(/^held: SOPS/)]);
  });

  test('has no finding for a value that is encrypted', async () => {
    const account = (name: string) => manifest('batch/v1beta20210101/BatchAccount', `  azureName: ${name}\n`);
    expect(await offers(sealed(account('Shop')), 'a.yaml', BETA_4)).toHaveLength(1);
    expect(await offers(sealed(account(ENCRYPTED)), 'a.yaml', BETA_4)).toEqual([]);
  });
});
