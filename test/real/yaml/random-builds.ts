import fc from 'fast-check';
import { stringify } from 'yaml';
import type { Files } from '../../support/memory';

/** Made-up repositories whose build is `top`. Names come from small pools, so that selectors often match and often just miss. */

const GROUP = 'boats.example';
const one = fc.constantFrom;
const few = <T>(item: fc.Arbitrary<T>, maxLength = 2) => fc.array(item, { maxLength });
const rarely = <T>(item: fc.Arbitrary<T>, outOf = 4) =>
  fc.oneof({ weight: outOf - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: item });

const name = one('a', 'b', 'c');
const laterName = fc.oneof({ weight: 3, arbitrary: name }, { weight: 1, arbitrary: one('p-a', 'p-b', 'a-s', 'new') });
const namespace = one('default', 'one', 'two');
const kind = one('Hull', 'Mast');
const pairs = fc.dictionary(one('team', 'tier'), one('x', 'z'), { noNullPrototype: true, minKeys: 1 });
const labelSelector = one('team=x', 'team!=x', 'tier', '!tier', 'team in (x,z)', 'team=z,tier=x');

const object = fc.record({
  apiVersion: one(`${GROUP}/v1`, `${GROUP}/v1`, `${GROUP}/v2`),
  kind,
  metadata: fc.record({
    name,
    namespace: rarely(namespace, 2),
    labels: rarely(pairs, 2),
    annotations: rarely(fc.oneof(pairs, pairs, fc.constant({ 'config.kubernetes.io/local-config': 'true' }))),
  }),
  spec: fc.record({ owner: fc.record({ name, kind: rarely(kind) }), ports: fc.constant([{ id: 'a', to: 'b-c' }]) }),
});
type Manifest = typeof object extends fc.Arbitrary<infer T> ? T : never;

const selector = (names: fc.Arbitrary<string>) =>
  fc.record({
    group: rarely(fc.constant(GROUP)),
    version: rarely(one('v1', 'v2'), 6),
    kind,
    name: rarely(names, 2),
    namespace: rarely(namespace),
    labelSelector: rarely(labelSelector),
    annotationSelector: rarely(labelSelector, 8),
  });
const target = selector(fc.oneof(laterName, one('a|b', 'p-.*', '.*-s')));

const operation = fc.oneof(
  fc.record({ op: one('add', 'replace'), path: one('/metadata/name', '/spec/owner/name'), value: laterName }),
  fc.record({ op: one('add'), path: one('/metadata/namespace'), value: namespace }),
  fc.record({ op: one('add'), path: one('/spec/owner'), value: fc.record({ name, kind }) }),
  fc.record({ op: one('add'), path: one('/metadata/labels', '/metadata/annotations'), value: pairs }),
  fc.record({ op: one('add'), path: one('/spec/ports/0', '/spec/ports/-'), value: fc.record({ id: name, to: name }) }),
  fc.record({ op: one('copy'), from: one('/metadata/name', '/spec/ports/0/to'), path: one('/spec/owner/name') }),
  one({ op: 'remove', path: '/spec/owner' }, { op: 'move', from: '/spec/owner', path: '/spec/former' }),
);
const operations = fc.array(operation, { minLength: 1, maxLength: 2 }).map((list) => stringify(list));

const mergeBody = fc.oneof(
  { weight: 3, arbitrary: fc.record({ spec: fc.record({ owner: fc.record({ name: laterName }) }) }) },
  {
    weight: 3,
    arbitrary: one<object>(
      { $patch: 'delete' },
      { spec: { owner: null } },
      { spec: { owner: { $patch: 'delete' } } },
      { spec: { owner: { $patch: 'replace', name: 'c' } } },
      { spec: { ports: [{ id: 'a', to: 'a' }] } },
    ),
  },
);
const mergeText = (of: fc.Arbitrary<Manifest>, ids: (manifest: Manifest) => fc.Arbitrary<object>) =>
  of.chain((manifest) =>
    fc
      .tuple(ids(manifest), rarely(pairs), mergeBody)
      .map(([id, labels, body]) =>
        stringify({ apiVersion: manifest.apiVersion, kind: manifest.kind, metadata: { ...id, labels }, ...body }),
      ),
  );

const fieldSpec = fc.record({ kind: rarely(kind, 2), group: rarely(fc.constant(GROUP)), path: one('spec/owner/name') });
const configuration = fc.record({
  nameReference: fc.array(
    fc.record({
      kind,
      fieldSpecs: fc.tuple(fc.oneof(fieldSpec, fc.record({ kind, path: one('spec/owner/name', 'spec/owner') }))),
    }),
    { minLength: 1, maxLength: 2 },
  ),
  namePrefix: rarely(fc.tuple(fieldSpec), 5),
  nameSuffix: rarely(fc.tuple(fieldSpec), 8),
  namespace: rarely(fc.tuple(fieldSpec), 10),
});

/** The settings of one kustomization that has these objects below it. */
function settingsFor(manifests: Manifest[]) {
  const existing = one(...manifests);
  const byId = mergeText(existing, ({ metadata }) =>
    fc.constant({ name: metadata.name, namespace: metadata.namespace }),
  );
  const patch = fc.oneof(
    fc.record({ patch: byId }),
    fc.record({ patch: operations, target }),
    fc.record({
      patch: mergeText(existing, () => fc.record({ name: laterName, namespace: rarely(namespace) })),
      target,
      options: rarely(fc.constant({ allowNameChange: true }), 2),
    }),
  );
  const parts = fc.record({ delimiter: one('-'), index: one(-1, 0, 0, 1, 5) });
  const replacement = fc.record({
    source: fc.oneof(
      existing.chain(({ kind, metadata }) =>
        fc.record({
          kind: one(kind),
          name: one(metadata.name),
          fieldPath: one(undefined, 'metadata.name', 'spec.ports.0.to', 'spec.ports.[id=a].to'),
          options: rarely(fc.constant({ delimiter: '-' })),
        }),
      ),
      one({ kind: 'ConfigMap', name: 'names', fieldPath: 'data.name' }),
    ),
    targets: fc.array(
      fc.record({
        select: selector(laterName),
        reject: rarely(fc.tuple(fc.oneof(fc.record({ name: laterName }), fc.record({ labelSelector })))),
        fieldPaths: rarely(
          fc.subarray(['spec.owner.name', 'metadata.name', 'metadata.namespace'], { minLength: 1 }),
          1,
        ),
        options: fc.tuple(rarely(parts, 2)).map(([some]) => ({ ...some, create: true })),
      }),
      { minLength: 1, maxLength: 2 },
    ),
  });
  const transformer = fc
    .oneof(
      fc.record({ kind: one('PatchTransformer'), patch: operations, target }),
      fc.record({
        kind: one('LabelTransformer'),
        labels: pairs,
        fieldSpecs: one([{ path: 'metadata/labels', create: true }]),
      }),
      fc.record({ kind: one('PrefixTransformer'), prefix: one('t-'), fieldSpecs: one([{ path: 'metadata/name' }]) }),
    )
    .map((own) => stringify({ apiVersion: 'builtin', metadata: { name: 'own' }, ...own }));
  return fc.record({
    namespace: rarely(namespace, 3),
    namePrefix: rarely(one('p-', 'q-'), 3),
    nameSuffix: rarely(one('-s'), 4),
    commonLabels: rarely(pairs, 8),
    labels: rarely(fc.tuple(fc.record({ pairs })), 8),
    commonAnnotations: rarely(pairs, 8),
    patches: few(patch),
    patchesStrategicMerge: rarely(fc.tuple(byId), 8),
    patchesJson6902: rarely(
      fc.tuple(fc.record({ patch: operations, target: fc.record({ kind, name: laterName }) })),
      6,
    ),
    replacements: rarely(fc.tuple(replacement), 3),
    transformers: rarely(fc.tuple(transformer), 15),
    configurations: rarely(configuration, 3),
  });
}

export const randomBuild: fc.Arbitrary<Files> = fc
  .uniqueArray(object, { minLength: 3, maxLength: 5, selector: ({ kind, metadata }) => kind + metadata.name })
  .chain((manifests) =>
    fc.record({
      manifests: fc.constant(manifests),
      layers: fc.tuple(...[0, 1, 2, 3].map(() => settingsFor(manifests))),
      shape: one('overlay', 'overlay', 'component', 'twice'),
      merged: rarely(laterName),
    }),
  )
  .map(({ manifests, layers: [base, middle, other, top], shape, merged }) => {
    const marked = manifests.map((manifest, mark) => ({ ...manifest, spec: { ...manifest.spec, mark: `m${mark}` } }));
    const files: Files = { 'base/objects.yaml': marked.map((manifest) => stringify(manifest)).join('---\n') };
    const add = (directory: string, { configurations, ...settings }: Record<string, unknown>) => {
      if (configurations) files[`${directory}/fields.yaml`] = stringify(configurations);
      const all = { ...settings, configurations: configurations && ['fields.yaml'] };
      files[`${directory}/kustomization.yaml`] = stringify(all, { aliasDuplicateObjects: false });
    };
    add('base', {
      ...base,
      resources: ['objects.yaml'],
      configMapGenerator: [{ name: 'names', literals: ['name=b'] }],
    });
    if (shape === 'twice') {
      add('left', { ...middle, resources: ['../base'], namePrefix: 'p-' });
      add('right', { ...other, resources: ['../base'], namePrefix: 'q-' });
      const { namespace: own, namePrefix, configurations } = top!;
      add('top', { namespace: own, namePrefix, configurations, resources: ['../left', '../right'] });
    } else if (shape === 'component') {
      add('part', { ...middle, apiVersion: 'kustomize.config.k8s.io/v1alpha1', kind: 'Component' });
      add('top', { ...top, resources: ['../base'], components: ['../part'] });
    } else {
      const configMapGenerator = merged && [{ name: 'names', behavior: 'merge', literals: [`name=${merged}`] }];
      add('top', { ...top, resources: ['../base'], configMapGenerator });
    }
    return files;
  });
