import type { Files } from '../../support/memory';

/** Builds whose names the unit tests state, and that `test/real/yaml/names.test.ts` gives to Kustomize. */

const object = (kind: string, name: string, owner?: string, metadata = '') =>
  `apiVersion: boats.example/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${metadata}spec:\n  ${owner ? `owner: {name: ${owner}}` : 'size: 1'}\n`;

export const BASE: Files = {
  'base/kustomization.yaml': 'resources: [hull.yaml, mast.yaml]\n',
  'base/hull.yaml': object('Hull', 'hull'),
  'base/mast.yaml': object('Mast', 'mast', 'hull'),
};

const FOLLOWS = 'nameReference:\n- kind: Hull\n  fieldSpecs: [{kind: Mast, path: spec/owner/name}]\n';
const top = (settings: string, more: Files = {}): Files => ({
  ...BASE,
  'top/kustomization.yaml': `${settings.includes('resources:') ? '' : 'resources: [../base]\n'}${settings}\n`,
  ...more,
});
const patch = (kind: string, text: string, more = '') =>
  `patches:\n- target: {kind: ${kind}}\n  patch: |-\n    ${text}\n${more}`;
const builtIn = (kind: string, rest: string) => `apiVersion: builtin\nkind: ${kind}\nmetadata: {name: own}\n${rest}\n`;

/** The files, and each object of the build `top` as `namespace/name<owner`, with `?` for what is not certain. */
export const BUILDS: Record<string, [Files, string[]]> = {
  'a namespace overrides that of a manifest': [
    top('namespace: prod', { 'base/hull.yaml': object('Hull', 'hull', undefined, '  namespace: staging\n') }),
    ['prod/hull', 'prod/mast<hull'],
  ],
  'a prefix leaves the owner as it is': [top('namePrefix: p-\nnameSuffix: -s'), ['p-hull-s', 'p-mast-s<hull']],
  'the owner follows by a name reference of the base': [
    top('namePrefix: p-', {
      'base/kustomization.yaml': 'resources: [hull.yaml, mast.yaml]\nnamePrefix: b-\nconfigurations: [fields.yaml]\n',
      'base/fields.yaml': FOLLOWS,
    }),
    ['p-b-hull', 'p-b-mast<p-b-hull'],
  ],
  'each copy of a base keeps its own owner': [
    top('resources: [../left, ../right]\nconfigurations: [fields.yaml]', {
      'top/fields.yaml': FOLLOWS,
      'left/kustomization.yaml': 'resources: [../base]\nnamePrefix: l-\n',
      'right/kustomization.yaml': 'resources: [../base]\nnamePrefix: r-\n',
    }),
    ['l-hull', 'l-mast<l-hull', 'r-hull', 'r-mast<r-hull'],
  ],
  'a field spec adds the prefix to the owner': [
    top('namePrefix: p-\nconfigurations: [fields.yaml]', {
      'top/fields.yaml': 'namePrefix: [{kind: Mast, path: spec/owner/name}]\n',
    }),
    ['p-hull', 'p-mast<p-hull'],
  ],
  'a component renames before its overlay does': [
    top('components: [../part]\nnamePrefix: p-', {
      'part/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nnamePrefix: c-\nresources: [oar.yaml]\n',
      'part/oar.yaml': object('Oar', 'oar'),
    }),
    ['p-c-hull', 'p-c-mast<hull', 'p-c-oar'],
  ],
  'a merge patch gives another owner': [
    top('patches: [{path: mast.yaml}]', { 'top/mast.yaml': object('Mast', 'mast', 'raft') }),
    ['hull', 'mast<raft'],
  ],
  'a merge patch deletes': [top(patch('Mast', '{$patch: delete, kind: Mast, metadata: {name: any}}')), ['hull']],
  'a merge patch keeps the name and the namespace': [
    top(patch('Hull', 'kind: Hull\n    metadata: {name: raft, namespace: sea}')),
    ['hull', 'mast<hull'],
  ],
  'a merge patch may be allowed to rename': [
    top(patch('Hull', 'kind: Hull\n    metadata: {name: raft}', '  options: {allowNameChange: true}')),
    ['raft', 'mast<hull'],
  ],
  'a JSON patch renames before the prefix is added': [
    top(`namePrefix: p-\n${patch('Hull', '- {op: replace, path: /metadata/name, value: raft}')}`),
    ['p-raft', 'p-mast<hull'],
  ],
  'a JSON patch of the older list renames after it': [
    top('namePrefix: p-\npatchesJson6902: [{target: {kind: Hull, name: hull}, path: name.json}]', {
      'top/name.json': '[{"op": "replace", "path": "/metadata/name", "value": "raft"}]\n',
    }),
    ['raft', 'p-mast<hull'],
  ],
  'a replacement copies the final name': [
    top('namePrefix: p-\nreplacements: [{path: owner.yaml}]', {
      'top/owner.yaml': 'source: {kind: Hull}\ntargets: [{select: {kind: Mast}, fieldPaths: [spec.owner.name]}]\n',
    }),
    ['p-hull', 'p-mast<p-hull'],
  ],
  'a replacement takes a part of a name from a generated ConfigMap': [
    top(`configMapGenerator: [{name: env, literals: [stage=prod]}]
replacements:
- source: {kind: ConfigMap, fieldPath: data.stage}
  targets: [{select: {kind: Hull}, options: {delimiter: '-', index: 1}}]`),
    ['hull-prod', 'mast<hull', '?'],
  ],
  'a replacement from a file of variables is not followed': [
    top(
      `configMapGenerator: [{name: env, envs: [a.env], options: {disableNameSuffixHash: true}}]
replacements: [{source: {kind: ConfigMap, fieldPath: data.stage}, targets: [{select: {kind: Hull}}]}]`,
      { 'top/a.env': 'stage=prod\n' },
    ),
    ['?', 'mast<hull', 'env'],
  ],
  'local configuration and the wrapper of a list are left out': [
    top('resources: [list.yaml]\nnamespace: prod', {
      'top/list.yaml': `apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: any}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {config.kubernetes.io/local-config: 'true'}}}
`,
    }),
    ['prod'],
  ],
  'a transformer of labels changes no name': [
    top('transformers: [own.yaml]', {
      'top/own.yaml': builtIn(
        'LabelTransformer',
        'labels: {a: b}\nfieldSpecs: [{path: metadata/labels, create: true}]',
      ),
    }),
    ['hull', 'mast<hull'],
  ],
  'another transformer may change any': [
    top('transformers: [own.yaml]', {
      'top/own.yaml': builtIn('PrefixTransformer', 'prefix: t-\nfieldSpecs: [{path: metadata/name}]'),
    }),
    ['?/?<?', '?/?<?'],
  ],
  'a patch in a quoted string may change what it selects': [
    top(`patches: [{target: {kind: Mast}, patch: '[{"op": "replace", "path": "/metadata/name", "value": "pole"}]'}]`),
    ['hull', '?/?<?'],
  ],
  'a var is not followed': [
    top(
      'vars: [{name: HULL, objref: {apiVersion: boats.example/v1, kind: Hull, name: hull}}]\nconfigurations: [fields.yaml]',
      {
        'base/mast.yaml': object('Mast', 'mast', '$(HULL)'),
        'top/fields.yaml': 'varReference: [{kind: Mast, path: spec/owner/name}]\n',
      },
    ),
    ['hull', 'mast<?'],
  ],
};
