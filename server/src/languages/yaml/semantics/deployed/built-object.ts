import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project } from '../../../../engine/queries/project';
import type { FileSpan } from '../../../../engine/text/spans';
import { streamOf } from '../../syntax/document';
import { literalAt, type Node } from '../../syntax/nodes';
import { contentsOf, identityOf, type KubernetesObject } from '../objects/objects';
import type { Match } from '../kustomize/target';
import { eitherOf, fieldsOf, textAt, UNKNOWN, withField, type Value } from './values';

/** What Kustomize knows an object by. An object without a namespace counts as being in `default`. */
export interface ObjectId {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string;
}

/** The manifest that an object comes from. */
export interface Manifest extends FileSpan {
  readonly group: string | undefined;
  readonly kind: string | undefined;
  /** What its findings have as their subject. */
  readonly identity: string;
}

/** An object on its way through a build. */
export interface BuiltObject {
  readonly manifest: Manifest;
  readonly data: Value;
  /** The patches and replacements that may have changed it. */
  readonly changedBy: readonly FileSpan[];
  /** A patch may have deleted it. */
  readonly mayBeDeleted?: boolean;
  /** The objects that it holds in its own fields, which some controller may create under any name. */
  readonly nested: readonly Pick<BuiltObject, 'manifest' | 'data'>[];
  /** Selectors and references still find it by these. The oldest comes first. */
  readonly earlierIds: readonly ObjectId[];
  readonly prefixes: readonly string[];
  readonly suffixes: readonly string[];
}

export const NAME = ['metadata', 'name'];
export const NAMESPACE = ['metadata', 'namespace'];

/** The kinds that Kustomize knows to have no namespace. It gives one to every custom resource. */
const CLUSTER_SCOPED = new Set([
  ...['APIService', 'CertificateSigningRequest', 'ClusterRole', 'ClusterRoleBinding', 'ComponentStatus', 'CSIDriver'],
  ...['CSINode', 'CustomResourceDefinition', 'FlowSchema', 'IngressClass', 'MutatingWebhookConfiguration', 'Namespace'],
  ...['Node', 'PersistentVolume', 'PodSecurityPolicy', 'PriorityClass', 'PriorityLevelConfiguration', 'RuntimeClass'],
  ...['StorageClass', 'ValidatingWebhookConfiguration', 'VolumeAttachment'],
]);

export function newObject(manifest: Manifest, data: Value, nested: BuiltObject['nested'] = []): BuiltObject {
  return { manifest, data, nested, changedBy: [], earlierIds: [], prefixes: [], suffixes: [] };
}

/** The objects of a file. `complete` is false if some of it cannot be read. */
export function objectsOfFile(project: Project, path: string): { objects: BuiltObject[]; complete: boolean } {
  const read = (): ReturnType<typeof objectsOfFile> => {
    const { documents } = project.get(streamOf, path);
    const objects = documents.flatMap((document) => {
      const all = contentsOf(document).objects.filter(({ partial, root }) => !partial && !isList(root));
      const nested = all.filter((object) => !isTopLevel(object));
      return all.filter(isTopLevel).map((object) => {
        const { start, end } = object.root;
        const inner = nested.filter(({ root }) => start <= root.start && root.end <= end);
        return toObject(
          path,
          object,
          inner.map((one) => toObject(path, one)),
        );
      });
    });
    return { objects, complete: project.text(path) !== undefined && documents.every(({ tree }) => !tree.problem) };
  };
  return unlessSkipped(read) ?? { objects: [], complete: false };
}

/** Kustomize unpacks any kind whose name ends in `List`. */
function isList(node: Node): boolean {
  const hasItems = node.type === 'mapping' && node.entries.some(({ name }) => name === 'items');
  return hasItems && literalAt(node, 'kind')?.endsWith('List') === true;
}

function isTopLevel({ document, root }: KubernetesObject): boolean {
  let outer = root.parent;
  while (outer && (outer.type === 'sequence' || isList(outer))) outer = outer.parent;
  return !outer && !document.host;
}

function toObject(path: string, object: KubernetesObject, nested?: BuiltObject['nested']): BuiltObject {
  const { document, root, kind, apiVersions } = object;
  const manifest = { path, start: root.start, end: root.end, group: apiVersions[0]?.group, kind };
  const data = document.tree.problem ? UNKNOWN : fieldsOf(document, root);
  return newObject({ ...manifest, identity: identityOf(object) }, data, nested);
}

export function apiVersionOf({ data }: Pick<BuiltObject, 'data'>): { group: string; version: string } {
  const text = textAt(data, 'apiVersion') ?? UNKNOWN;
  const slash = text.indexOf('/');
  if (slash === -1) return { group: /^\w+$/.test(text) ? '' : UNKNOWN, version: text };
  return { group: text.slice(0, slash), version: text.slice(slash + 1) };
}

/** Kustomize has a schema and rules of its own for the kinds that come with Kubernetes. */
export function isBuiltIn(object: Pick<BuiltObject, 'data'>): boolean {
  const { group } = apiVersionOf(object);
  return !group.includes('.') || group.endsWith('.k8s.io');
}

export function isClusterScoped(object: Pick<BuiltObject, 'data'>): boolean {
  return CLUSTER_SCOPED.has(textAt(object.data, 'kind') ?? '') && isBuiltIn(object);
}

export function idOf(object: Pick<BuiltObject, 'data'>): ObjectId {
  const { data } = object;
  const namespace = isClusterScoped(object) ? '_non_namespaceable_' : (textAt(data, ...NAMESPACE) ?? 'default');
  return { kind: textAt(data, 'kind') ?? UNKNOWN, name: textAt(data, ...NAME) ?? UNKNOWN, namespace };
}

export function rememberId(object: BuiltObject): BuiltObject {
  return { ...object, earlierIds: [...object.earlierIds, idOf(object)] };
}

export function withValue(object: BuiltObject, keys: readonly string[], value: Value | undefined): BuiltObject {
  return { ...object, data: withField(object.data, keys, value) };
}

/** What is left of an object after a step that may have done anything to it. */
export function forget(object: BuiltObject): BuiltObject {
  const earlierIds = [...object.earlierIds, { kind: UNKNOWN, name: UNKNOWN, namespace: UNKNOWN }];
  return { ...object, data: UNKNOWN, earlierIds, mayBeDeleted: true };
}

/** The result of a change to an object that a step may or may not select. `change` gives undefined to delete it. */
export function changeIf(
  answer: Match,
  object: BuiltObject,
  change: (object: BuiltObject) => BuiltObject | undefined,
): BuiltObject[] {
  if (answer === 'no') return [object];
  const changed = change(object);
  if (answer === 'yes') return changed ? [changed] : [];
  if (!changed) return [{ ...object, mayBeDeleted: true }];
  // Whether Kustomize has noted an id here decides which names find the object later.
  const earlierIds = changed.earlierIds.map((id, index) =>
    index < object.earlierIds.length ? id : { ...id, name: UNKNOWN, namespace: UNKNOWN },
  );
  return [{ ...changed, data: eitherOf(object.data, changed.data), earlierIds }];
}
