import { groupBy } from '../../../../engine/model/group-by';
import type { Span } from '../../../../engine/text/spans';
import type { Document } from '../../syntax/document';
import { itemsAt, literalAt, resolveAlias, valueAt, type Mapping, type Node, type Scalar } from '../../syntax/nodes';
import { quoteAt } from '../../syntax/scalars';
import { spanAround } from '../../syntax/spans';
import { contentsOf, RECORDS, type KubernetesObject } from '../objects/objects';
import { bansOldVersions, clauseAround, isPolicy } from './policies';
import { spellingsIn, type Spelling } from './spellings';

/** An API version that is written somewhere other than in the `apiVersion` of an object or in a Kustomize selector. */
export interface Mention extends Omit<Spelling, 'kind' | 'form'> {
  readonly document: Document;
  /** `listed`: it is an item of a list such as `apiVersions`, and another key has its group. */
  readonly form: Spelling['form'] | 'listed';
  /** Kinds or names of resources, which may hold a `*`. Empty if it names none. */
  readonly kinds: readonly string[];
  /** The scalar that holds it. Absent in a key and in a template action. */
  readonly node?: Scalar;
  /** The mapping that gives its group and kinds in keys of their own. */
  readonly rule?: Mapping;
  /** The outermost object around it. */
  readonly owner?: KubernetesObject;
  readonly policy?: KubernetesObject;
  /** Mentions with the same scope are alternatives, as are the items of one list. */
  readonly scope: string;
}

type Surroundings = Pick<Mention, 'document' | 'owner' | 'policy'>;

/** What stands under these keys describes an API and does not use it. */
const DESCRIPTIVE =
  /^(?:description|title|summary|notes?|comment|examples?|message(?:Expression)?|annotations|enum|x-kubernetes-group-version-kind)$/;
const GROUP_KEYS = ['apiGroups', 'apiGroup', 'groups', 'group'];
const VERSION_KEYS = ['apiVersions', 'apiVersion', 'versions', 'version'];
const KIND_KEYS = ['kinds', 'kind', 'resources', 'resource'];

/** The mentions of some API groups in a document, and in those embedded in it. */
export function mentionsIn(top: Document, groups: readonly string[]): Mention[] {
  const { objects, documents } = contentsOf(top);
  if (namesGroupsOnlyInObjects(top, objects, groups)) return [];
  const objectAt = new Map<Node, KubernetesObject>(objects.map((object) => [object.root, object]));
  const embeddedIn = groupBy(documents, ({ host }) => host);
  const apiVersionsOfObjects = new Set(
    objects.flatMap(({ apiVersions }) => apiVersions.flatMap(({ entry }) => (entry ? resolveAlias(entry.value) : []))),
  );

  function* inDocument(around: Surroundings): Generator<Mention> {
    const { root } = around.document.tree;
    if (root) yield* inNode(root, around);
  }

  function* inNode(node: Node, around: Surroundings): Generator<Mention> {
    if (node.type === 'sequence') for (const item of node.items) yield* inNode(item, around);
    if (node.type === 'mapping') yield* inMapping(node, around);
    if (node.type !== 'scalar' || apiVersionsOfObjects.has(node)) return;
    const embedded = embeddedIn.get(node) ?? [];
    yield* inScalar(node, around, groups).filter(({ start }) => !spanAround(embedded, start));
    for (const document of embedded) yield* inDocument({ ...around, document });
  }

  function* inMapping(mapping: Mapping, outer: Surroundings): Generator<Mention> {
    const object = objectAt.get(mapping);
    const policy = object && isPolicy(object) ? object : undefined;
    if (object?.kind === 'CustomResourceDefinition' || (policy && bansOldVersions(policy))) return;
    const around = { ...outer, owner: outer.owner ?? object, policy: policy ?? outer.policy };
    yield* inSeparateKeys(mapping, around, groups).filter(({ node }) => !node || !apiVersionsOfObjects.has(node));
    for (const { name = '', key, value } of mapping.entries) {
      if (DESCRIPTIVE.test(name) || (object && RECORDS.has(name))) continue;
      for (const one of name.includes('/') ? spellingsIn(top.stream.text, key, groups) : []) {
        if (one.form === 'whole') yield toMention(one, around, `keys ${mapping.start}`);
      }
      yield* inNode(value, around);
    }
  }

  return [...inDocument({ document: top }), ...inActions(top, objects, groups)];
}

/** Most documents name a group only in their own `apiVersion`, and then there is no need to go through them. */
function namesGroupsOnlyInObjects(
  top: Document,
  [object]: readonly KubernetesObject[],
  groups: readonly string[],
): boolean {
  const value = object?.apiVersions[0]?.entry?.value;
  if (value?.type !== 'scalar' || top.stream.actions.length > 0) return false;
  const rest = top.source({ start: top.start, end: value.start }) + top.source({ start: value.end, end: top.end });
  // An escape or an alias may spell a group too.
  return !/[\\*]/.test(rest) && !groups.some((group) => rest.includes(group));
}

function toMention({ kind, ...spelling }: Spelling, around: Surroundings, scope: string): Mention {
  return { ...spelling, ...around, kinds: kind ? [kind] : [], scope };
}

function inScalar(node: Scalar, around: Surroundings, groups: readonly string[]): Mention[] {
  const { text, actions } = around.document.stream;
  return spellingsIn(text, node, groups)
    .filter(({ start }) => !spanAround(actions, start))
    .map((spelling) => {
      const list = spelling.form === 'whole' && node.parent?.type === 'sequence' ? node.parent : undefined;
      const scope = (list && around.policy && clauseAround(list)) ?? list ?? node;
      return { ...toMention(spelling, around, `node ${scope.start}`), node };
    });
}

/** As in `{apiGroups: [a], apiVersions: [v1], resources: [b]}` and `{group: a, version: v1, kind: B}`. */
function inSeparateKeys(rule: Mapping, around: Surroundings, groups: readonly string[]): Mention[] {
  const textsAt = (keys: readonly string[]): string[] => scalarsAt(rule, keys).flatMap((one) => literalAt(one) ?? []);
  const named = textsAt(GROUP_KEYS).filter((group) => groups.includes(group));
  if (named.length === 0) return [];
  const kinds = textsAt(KIND_KEYS);
  // A generated web hook configuration has one rule for each version, and together they are one list.
  const operations = textsAt(['operations']).sort();
  const scope = `rules ${around.document.start} ${rule.parent?.holder?.name ?? rule.start} ${operations.join()}`;
  return scalarsAt(rule, VERSION_KEYS).flatMap((node) => {
    const version = /^(?:v\d[a-z\d]*)?/.exec(node.text)?.[0] ?? '';
    const templated = node.opaque || node.text.endsWith('*');
    if (!templated && version !== node.text) return [];
    const start = node.start + quoteAt(around.document.stream.text, node.start).length;
    const span: Span = { start, end: start + version.length };
    const form = node.parent?.type === 'sequence' ? 'listed' : 'text';
    return named.map((group) => ({ ...span, ...around, group, version, templated, form, kinds, node, rule, scope }));
  });
}

/** The value of each of some keys, or the items of its list. */
function scalarsAt(mapping: Mapping, keys: readonly string[]): Scalar[] {
  return keys
    .flatMap((key) => [valueAt(mapping, key), ...itemsAt(mapping, key).map(resolveAlias)])
    .filter((node): node is Scalar => node?.type === 'scalar' && node.start < node.end);
}

function inActions(document: Document, objects: readonly KubernetesObject[], groups: readonly string[]): Mention[] {
  const kindByAction = new Map(
    objects.flatMap(({ kind, root }) => {
      const { start, end } = valueAt(root, 'apiVersion') ?? { start: 0, end: 0 };
      return document.actionsIn(start, end).map((action) => [action, kind] as const);
    }),
  );
  return document.actionsIn(document.start, document.end).flatMap((action) => {
    const spellings = action.role === 'comment' ? [] : spellingsIn(document.stream.text, action, groups);
    return spellings.map((one) => {
      // A template may choose between versions in any way. A `lookup` fails whatever else it names.
      const scope = one.form === 'lookup' ? `lookup ${one.start}` : `actions ${document.start}`;
      return toMention({ ...one, kind: one.kind ?? kindByAction.get(action) }, { document }, scope);
    });
  });
}
