import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/engine/text/edits';
import { loadFixtures } from '../../support/fixtures';
import { fix } from '../../support/memory';
import { BETA_4, checked, fixedText, manifest, OWNER, QUEUE, SUBSCRIPTION, TOPIC } from './manifests';

const names = async (...input: Parameters<typeof checked>) =>
  (await checked(...input)).findings.map(({ name }) => name);

async function noFix(text: string) {
  const { findings } = await checked(text);
  expect(findings.flatMap(({ fixes }) => fixes)).toEqual([]);
  return findings.map((finding) => finding.noFix);
}

describe('which objects a rule sees', () => {
  const inputs = loadFixtures('aso-2.0.0-beta.4')
    // That one is about the operator's Secret, which is no object of ASO's API.
    .filter(({ name }) => name !== 'workload-identity')
    .flatMap(({ input }) => Object.entries(input));
  const changed = (change: (text: string) => string) =>
    Object.fromEntries(inputs.map(([name, text], index) => [`${index}/${name}`, change(text)]));

  test('no beta.4 rule fires on a v1api object', async () => {
    expect(await names(changed((text) => text.replace(/v1(alpha1api|beta)(?=20)/g, 'v1api')))).toEqual([]);
  });

  test('no rule fires on the same kind in another group', async () => {
    expect(await names(changed((text) => text.replaceAll('.azure.com', '.azure.com.example')))).toEqual([]);
  });

  test('an object nested in another resource is checked like any other', async () => {
    const inner = manifest(TOPIC, OWNER).replaceAll('\n', '\n      ').trimEnd();
    const text = `apiVersion: example.com/v1\nkind: Bundle\nspec:\n  resources:\n    - ${inner}\n`;
    expect(await names(text)).toEqual(['eventgrid-topic-location-required']);
    expect(await names(text.replace('resources:', 'patches:'))).toEqual([]);
  });

  test('several documents in a block scalar are each checked and fixed in place', async () => {
    const embed = (spec: string) =>
      `data:\n  all.yaml: |\n${[1, 2]
        .map(() => manifest(QUEUE, spec))
        .join('---\n')
        .replace(/^(?=.)/gm, '    ')}`;
    expect(await fixedText(embed(`  location: x\n${OWNER}`))).toBe(embed(OWNER));
  });

  test('a patch in a quoted string is reported as not checked', async () => {
    const { skipped } = await checked(`patches:\n  - patch: ${JSON.stringify(manifest(QUEUE, '  location: x\n'))}\n`);
    expect(skipped.map(({ reason }) => reason)).toEqual([expect.stringContaining('quoted or folded string')]);
  });

  test('a script that writes a manifest is not a syntax error', async () => {
    const script = `cat <<END | kubectl apply -f -\n${manifest(QUEUE, OWNER + '  location: x\n')}END\n`;
    expect((await checked(`run: |\n${script.replace(/^(?=.)/gm, '  ')}`)).skipped).toEqual([]);
  });

  test('a directive and an end marker change nothing', async () => {
    const wrap = (spec: string) => `%YAML 1.1\n---\n${manifest(QUEUE, spec)}...\n`;
    expect(await fixedText(wrap(`  location: x\n${OWNER}`))).toBe(wrap(OWNER));
  });

  test('only the key is underlined, and the subject names the object', async () => {
    const [finding] = (await checked(manifest(QUEUE, `  "location": x\n${OWNER}`, 'orders'))).findings;
    expect(finding).toMatchObject({ text: 'location', subject: 'NamespacesQueue.servicebus.azure.com/orders' });
  });
});

describe('Helm', () => {
  test('a templated version makes the finding conditional and its fix one to review', async () => {
    const [finding] = (await checked(manifest('servicebus/{{ .Values.v }}/NamespacesQueue', '  location: x\n' + OWNER)))
      .findings;
    expect(finding!.message).toContain('holds only for `v1alpha1api*` or `v1beta*`');
    expect(finding!.fixes[0]!.safety).toBe('review');
  });

  test('a version whose start is written out is certain', async () => {
    const of = (version: string) =>
      checked(manifest(`servicebus/${version}/NamespacesQueue`, '  location: x\n' + OWNER));
    expect((await of('v1beta{{ .Values.date }}')).findings[0]!.fixes[0]!.safety).toBe('safe');
    expect((await of('v1api{{ .Values.date }}')).findings).toEqual([]);
  });

  test('two objects in the arms of an `if` are told apart', async () => {
    const parent = manifest('servicebus/v1beta20210101preview/Namespace', `  location: parent\n${OWNER}`);
    const both = (child: string) =>
      `{{- if .Values.own }}\n${parent}{{- else }}\n${manifest(QUEUE, child)}{{- end }}\n`;
    expect(await fixedText(both(`  location: child\n${OWNER}`))).toBe(both(OWNER));
  });

  test.each([
    ['a templated key', '  {{ .Values.key }}: x\n'],
    ['an include', '{{ include "region" . | indent 2 }}\n'],
    ['an include that brings its own indentation', '{{ include "region" . }}\n'],
    ['a variable on its own line', '  ${REGION_LINE}\n'],
    ['a conditional key', '  {{- if .Values.region }}\n  location: x\n  {{- end }}\n'],
    ['a conditional key on one line', '  {{ if .Values.region }}location: x{{ end }}\n'],
  ])('%s may supply a required field', async (_, lines) => {
    expect(await checked(manifest(TOPIC, OWNER + lines))).toEqual({ findings: [], skipped: [] });
  });

  test('an include under another key supplies nothing', async () => {
    const text = manifest(TOPIC, `${OWNER}  tags:\n    {{- toYaml .Values.tags | nindent 4 }}\n`);
    expect(await names(text)).toEqual(['eventgrid-topic-location-required']);
  });

  test('a key that is conditional on one line goes with both of its actions', async () => {
    expect(await fixedText(manifest(QUEUE, `  {{ if .x }}location: x{{ end }}\n${OWNER}`))).toBe(
      manifest(QUEUE, OWNER),
    );
  });

  test('the old key in one arm and the new key in the other are no conflict', async () => {
    const arms = (key: string) =>
      manifest(
        'documentdb/v1beta20210515/DatabaseAccount',
        `  backupPolicy:\n    {{- if .x }}\n    ${key}: {type: A}\n    {{- else }}\n    periodic: {type: B}\n    {{- end }}\n`,
      );
    expect(await fixedText(arms('periodicModeBackupPolicy'))).toBe(arms('periodic'));
  });

  test.each([
    [
      'a block that begins inside it and ends after the next key',
      '  tags:\n    a: b\n    {{- if .x }}\n    c: d\n  other: 1\n    {{- end }}\n',
      'template block',
    ],
    [
      'a variable that it sets',
      '  tags:\n    {{- $team := .Values.team }}\n    team: {{ $team }}\n',
      'template variable',
    ],
    ['an action that may continue it', '  tags:\n    a: b\n{{ include "more" . }}\n', 'may write more'],
  ])('there is no fix for a key with %s', async (_, lines, reason) => {
    expect(await noFix(manifest(QUEUE, OWNER + lines))).toEqual([expect.stringContaining(reason)]);
  });

  test('a block scalar may begin with an action', async () => {
    const kept = `${OWNER}  forwardTo: |\n    {{- if .Values.next }}\n    next\n    {{- end }}\n`;
    expect(await fixedText(manifest(QUEUE, `  location: x\n${kept}`))).toBe(manifest(QUEUE, kept));
  });

  test('braces in a string of an action, and actions over several lines, are masked whole', async () => {
    const kept = `${OWNER}  forwardTo: {{ printf "}}: %s"\n    .Values.next }}\n`;
    expect(await fixedText(manifest(QUEUE, `${kept}  location: x\n`))).toBe(manifest(QUEUE, kept));
  });
});

describe('a JSON patch in a file of its own', () => {
  const patch = '[{"op": "add", "path": "/spec/location", "value": "x"}]';
  const listed = (target: string) => ({
    'kustomization.yaml': `patchesJson6902:\n  - path: patch.json\n    target: {${target}}\n`,
    'patch.json': patch,
  });

  test('takes its kind and version from the kustomization', async () => {
    const target = (version: string) => `group: servicebus.azure.com, version: ${version}, kind: NamespacesQueue`;
    expect((await checked(listed(target('v1beta20210101preview')))).findings).toMatchObject([
      {
        file: 'patch.json',
        text: 'location',
        name: 'servicebus-namespaces-queue-location',
        noFix: expect.stringContaining('JSON patch'),
      },
    ]);
    expect(await names(listed(target('v1api20210101preview')))).toEqual([]);
  });

  test('is reported once, however many overlays use it', async () => {
    const files = listed('kind: NamespacesQueue');
    const second = files['kustomization.yaml'].replace('patch.json', '../patch.json');
    expect(await names({ ...files, 'b/kustomization.yaml': second, 'q.yaml': manifest(QUEUE, OWNER) })).toHaveLength(1);
  });

  test('is left alone if nothing says what it applies to', async () => {
    expect(await checked({ 'patch.json': patch, 'q.yaml': manifest(QUEUE, OWNER) })).toEqual({
      findings: [],
      skipped: [],
    });
  });
});

describe('ytt', () => {
  test('a key is not taken from under its annotation', async () => {
    const text = manifest(QUEUE, `  #@ if/end data.values.region:\n  location: #@ data.values.region\n${OWNER}`);
    expect(await noFix(text)).toEqual([expect.stringContaining('ytt')]);
  });

  test('a key is still renamed', async () => {
    const account = (key: string) =>
      manifest('documentdb/v1beta20210515/DatabaseAccount', `  backupPolicy:\n    ${key}: #@ policy()\n`);
    expect(await fixedText(account('periodicModeBackupPolicy'))).toBe(account('periodic'));
  });

  test('code may supply a required field', async () => {
    expect(await names(manifest(TOPIC, `${OWNER}  _: #@ template.replace(region())\n`))).toEqual([]);
  });
});

describe('anchors', () => {
  const list = (...items: string[]) =>
    `apiVersion: v1\nkind: List\nitems:\n${items.map((item) => `- ${item.trimEnd().replaceAll('\n', '\n  ')}\n`).join('')}`;

  test('a key that another object still needs is left, and the alias gets the blame', async () => {
    const parent = manifest('servicebus/v1beta20210101preview/Namespace', `  location: x\n${OWNER}`).replace(
      'spec:',
      'spec: &common',
    );
    const text = list(parent, manifest(QUEUE, '  <<: *common\n'));
    expect((await checked(text)).findings).toMatchObject([
      { text: '*common', noFix: expect.stringContaining('anchor') },
    ]);
    expect(await fixedText(text)).toBe(text);
  });

  test('a merged key counts as present', async () => {
    expect(await names(list('&region {location: x}', manifest(TOPIC, `  <<: *region\n${OWNER}`)))).toEqual([]);
  });

  test('a block mapping that is used elsewhere is not deleted', async () => {
    const text = `${manifest(QUEUE, `${OWNER}  tags: &tags\n    a: b\n`)}extra: *tags\n`;
    expect(await noFix(text)).toEqual([expect.stringContaining('anchor')]);
  });

  test('deleting a key that overrides a merged one would not help', async () => {
    expect(await noFix(manifest(QUEUE, '  <<: {location: a}\n  location: b\n'))).toEqual([
      expect.stringContaining('merge key'),
    ]);
  });

  test('shared properties are promoted by a merge key', async () => {
    const queue = (key: string, inner: string) =>
      `x: &p {queueName: q}\n${manifest(SUBSCRIPTION, `  destination:\n    ${key}:\n      endpointType: StorageQueue\n      ${inner}: *p\n`)}`;
    expect(await fixedText(queue('storageQueueEventSubscriptionDestination', 'properties'))).toBe(
      queue('storageQueue', '<<'),
    );
  });
});

describe('half-typed files', () => {
  test.each([
    '  foo',
    '  f',
    '  foo: "ab',
    "  foo: 'ab",
    '  foo: [',
    '  foo: {a',
    '  foo: a: b',
    '   foo: 1',
    '\tfoo: 1',
    '  - x',
  ])('findings around %j stay, and the file is reported', async (line) => {
    const text = [manifest(QUEUE, `  tags: {}\n${line}\n  location: x\n${OWNER}`), manifest(TOPIC, OWNER)].join(
      '---\n',
    );
    const { findings, skipped } = await checked(text);
    expect(findings.map(({ text }) => text)).toEqual(['tags', 'location', 'spec']);
    expect(skipped).toMatchObject([{ cause: 'syntax', reason: expect.stringContaining('Not valid YAML') }]);
    expect(await fixedText(text)).toBe(text);
  });

  test('no field is called missing in the broken document', async () => {
    expect(await names(manifest(TOPIC, `  locat\n${OWNER}`))).toEqual([]);
  });

  test('a broken document that no rule concerns is passed over', async () => {
    expect((await checked(`a: [\n---\n${manifest(QUEUE, '  location: x\n')}`)).skipped).toEqual([]);
  });
});

describe('limits', () => {
  const queue = manifest(QUEUE, '  location: x\n');
  const bomb = Array.from(
    { length: 9 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]\n`,
  ).join('');
  test.each([
    ['documentMegabytes', `${queue}data: ${'x'.repeat(9 << 20)}\n`, ''],
    [
      'documentMegabytes',
      `${queue}data: [${'1,'.repeat(400_000)}]\n`,
      'documentMegabytes: 1\n  parseMilliseconds: 100000',
    ],
    ['nesting', `${queue}data: ${'['.repeat(100_000)}\n`, ''],
    ['nesting', `${queue}data:\n${'- '.repeat(100_000)}x\n`, ''],
    ['nesting', `${queue}a: &a [[[[x]]]]\nb: [[[[*a]]]]\n`, 'nesting: 7'],
    ['aliases', `${queue}a0: &a0 x\n${bomb}`, ''],
    ['parseMilliseconds', `${queue}data: [${'1,'.repeat(5000)}]\n`, 'parseMilliseconds: 0.001'],
  ])('a document past limits.%s is refused by name, and other files are checked', async (limit, text, setting) => {
    const { findings, skipped } = await checked({
      'big.yaml': text,
      'ok.yaml': queue,
      'breakwater.yaml': `limits:\n  ${setting}\n`,
    });
    expect(skipped.find(({ file }) => file === 'big.yaml')).toMatchObject({
      cause: 'unreadable',
      reason: expect.stringContaining(`limits.${limit}`),
    });
    expect(findings.map(({ file }) => file)).toEqual(['ok.yaml']);
  });

  test('the size limit is for each document, and only for those that matter', async () => {
    const { findings, skipped } = await checked(`data: ${'x'.repeat(9 << 20)}\n---\n${queue}`);
    expect([findings.length, skipped]).toEqual([1, []]);
  });
});

describe('fixes', () => {
  test('a file without a final newline stays so', async () => {
    expect(await fixedText(manifest(QUEUE, `${OWNER}  location: x\n  tags: {}`))).toBe(
      manifest(QUEUE, OWNER.trimEnd()),
    );
  });

  test('a comment keeps the blank before it when the braces around it go', async () => {
    const queue = (fields: string) => manifest(SUBSCRIPTION, `  destination: {${fields}}\n`);
    expect(
      await fixedText(queue('storageQueueEventSubscriptionDestination: {properties: { # why\n    queueName: q}}')),
    ).toBe(queue('storageQueue: { # why\n    queueName: q}'));
  });

  test('a key whose replacement is set to something else is left for a person', async () => {
    const text = manifest(
      'documentdb/v1beta20210515/DatabaseAccount',
      '  backupPolicy:\n    periodicModeBackupPolicy: {type: A}\n    periodic: {type: B}\n',
    );
    expect(await noFix(text)).toEqual([expect.stringContaining('`periodic` is set too')]);
  });

  test('an id that is not an ARM id is not moved to `armId`', async () => {
    const spec = '  virtualMachineProfile: {networkProfile: {networkInterfaceConfigurations: [{id: nic0}]}}\n';
    expect(await noFix(manifest('compute/v1beta20220301/VirtualMachineScaleSet', spec))).toEqual([
      expect.stringContaining('does not accept'),
    ]);
  });

  test('a required value is a snippet, and is never filled in in bulk', async () => {
    const text = manifest(TOPIC, OWNER);
    const [offer] = (await checked(text)).findings[0]!.fixes;
    expect(offer).toMatchObject({ needsInput: true, edits: [{ snippet: '\n  location: "${1:<location>}"' }] });
    expect(applyEdits(text, offer!.edits)).toBe(manifest(TOPIC, `  location: "<location>"\n${OWNER}`));
    expect(await fixedText(text)).toBe(text);
  });

  test('the nearest allowed values are offered, and a mere guess is not applied', async () => {
    const offers = async (type: string, spec: string) =>
      (await checked(manifest(type, spec))).findings[0]!.fixes.map(({ title, needsInput }) => [title, needsInput]);
    expect(
      await offers('operationalinsights/v1beta20210601/Workspace', '  sku: {capacityReservationLevel: 1800}\n'),
    ).toEqual([
      ['Change to `2000`', false],
      ['Change to `1000`', false],
    ]);
    expect(
      await offers('network/v1beta20201101/VirtualNetworksSubnet', '  privateEndpointNetworkPolicies: off\n'),
    ).toEqual([
      ['Change to `Enabled`', true],
      ['Change to `Disabled`', true],
    ]);
  });

  test('where no Secret can be added, the editor keeps the URL in a comment', async () => {
    const text = manifest(SUBSCRIPTION, '  destination:\n    webHook:\n      endpointUrl: https://example.com/a?b#c\n');
    const files = { 'hook.yaml': text, 'kustomization.yaml': 'patchesStrategicMerge:\n  - hook.yaml\n' };
    expect((await fix(files, BETA_4)).changed).toEqual({});
    const [offer] = (await checked(files)).findings[0]!.fixes;
    expect(applyEdits(text, offer!.edits)).toContain(
      'endpointUrl:\n        # To store in the Secret: https://example.com/a?b#c\n        name: "<secret>"\n        key: "<key>"\n',
    );
  });

  test('without --review, neither the identities nor the URL are touched', async () => {
    for (const { input } of loadFixtures('aso-2.0.0-beta.4').filter(({ name }) =>
      /^(status-only|event-grid)$/.test(name),
    )) {
      const count = (files: object) =>
        JSON.stringify(files).match(/userAssignedIdentities:|endpointUrl: http|kind: Secret/g);
      expect(count((await fix(input, { ...BETA_4, review: false })).files)).toEqual(count(input));
    }
  });
});

describe('several steps', () => {
  const road = { to: { aso: '2.4.0' }, bump: true };

  test('a beta.3 manifest reaches v1api in one run', async () => {
    const alpha = manifest('servicebus/v1alpha1api20210101preview/NamespacesQueue', `  location: x\n${OWNER}`);
    expect(await fixedText(alpha, road)).toBe(manifest('servicebus/v1api20210101preview/NamespacesQueue', OWNER));
  });

  test('an API version is never changed without the bump', async () => {
    expect(await fixedText(manifest(QUEUE, OWNER), { ...road, bump: false })).toBe(manifest(QUEUE, OWNER));
  });

  test('an API version stays while the new one would hide a break that is still there', async () => {
    const { changed, findings } = await fix({ 'a.yaml': manifest(TOPIC, OWNER) }, road);
    expect(changed).toEqual({});
    expect(findings).toMatchObject([
      { noFix: expect.stringContaining('eventgrid-topic-location-required') },
      { text: 'spec' },
    ]);
  });

  test('identities are converted on the way, not deleted, even with --review', async () => {
    const site = (version: string, identities: string) =>
      manifest(`web/${version}20220301/Site`, `  identity:\n    userAssignedIdentities:\n      ${identities}\n`);
    expect(await fixedText(site('v1beta', '/id: {}'), { ...road, review: true })).toBe(
      site('v1api', '- reference:\n          armId: /id'),
    );
  });
});
