import type { Problem } from '../../../../engine/check/language';
import type { Project } from '../../../../engine/queries/project';
import { streamOf, type Document } from '../../syntax/document';
import {
  childrenOf,
  itemsAt,
  literalAt,
  membersNamed,
  MERGE_KEY,
  resolveAlias,
  valueAt,
  type MapEntry,
  type Mapping,
  type Node,
  type Scalar,
} from '../../syntax/nodes';
import { quoteAt } from '../../syntax/scalars';
import { branchAt, branchesAt } from '../../syntax/template';
import { treeOfPath, type FieldUse } from './path-notations';

export interface ApiVersion {
  readonly group: string;
  /** As far as it is written out: what precedes any template action or variable. */
  readonly version: string;
  readonly templated?: boolean;
  /** Absent if it was read from another file. */
  readonly entry?: MapEntry;
}

/** A Kubernetes object, a part of one, or a reference to one by API version and kind. */
export interface KubernetesObject {
  readonly document: Document;
  readonly root: Mapping;
  /** Absent from a patch target that names none, or if it is templated. */
  readonly kind?: string;
  /** Several if a template chooses between them. */
  readonly apiVersions: readonly ApiVersion[];
  /** It is a patch or a pattern, so a field that it lacks may be set elsewhere. */
  readonly partial: boolean;
  /** Entries of `root` that belong to another object, in another arm of a template. */
  readonly foreign?: ReadonlySet<MapEntry>;
  /** The name that its target asks for, if it is a part of a patch or a replacement. */
  readonly targetName?: string;
  /** The merge patch, operation or path that it stands for, if a build has that. */
  readonly part?: FieldUse & { readonly node: Node };
  /** It may be meant for other objects, or be harmless, so its hits are not reported. They still hold up linked fixes. */
  readonly quiet?: boolean;
}

interface Contents {
  readonly objects: KubernetesObject[];
  readonly problems: Problem[];
  /** The document and those embedded in it. */
  readonly documents: Document[];
}

/** In an export from a cluster these repeat the object's old keys, as in `managedFields`, so they are not searched. */
export const RECORDS = new Set(['metadata', 'status']);
const SELECTOR_KEYS = /^(?:target|select|selector|source|reject|obj[rR]ef|nameReference)$/;
/** A mapping with none of these is neither an object nor a patch. */
const IDENTIFYING_KEYS = new Set<string | undefined>(['apiVersion', 'version', MERGE_KEY]);
const PARTIAL_BELOW = /patch|^(?:base|pattern|anyPattern|overlay)$/i;
const MANIFEST = /(?:^|[\n{,])\s{0,200}(?:- +){0,3}["']?apiVersion["']?:/;

/** Parses a document, and finds its objects at any depth. */
export function contentsOf(document: Document): Contents {
  // Not a query, since the output validator has documents and no project.
  return document.remember(collect);
}

/** The objects in some of a file's documents. The others are not parsed. */
export function objectsIn(
  project: Project,
  path: string,
  isWanted: (document: Document) => boolean,
): KubernetesObject[] {
  return project.get(streamOf, path).documents.flatMap((one) => (isWanted(one) ? contentsOf(one).objects : []));
}

interface Visit {
  readonly document: Document;
  readonly node: Node;
  readonly partial: boolean;
  /** How many block scalars hold it. */
  readonly level: number;
}

function collect(top: Document): Contents {
  const contents: Contents = { objects: [], problems: [], documents: [] };
  const pending: Visit[] = [];
  const enter = (document: Document, partial: boolean, level: number): void => {
    const { root, problem } = document.tree;
    // A script that writes a manifest is not YAML, and is not expected to be.
    if (level > 0 && problem && !partial && valueAt(root, 'apiVersion') === undefined) return;
    contents.documents.push(document);
    if (problem) contents.problems.push(problem);
    if (root) pending.push({ document, node: root, partial, level });
  };
  enter(top, false, 0);

  for (const visit of pending) {
    const { document, node, partial, level } = visit;
    if (node.type === 'scalar') {
      if (level > 2 || !MANIFEST.test(node.text)) continue;
      if (node.style === 'literal') for (const inner of document.embedded(node)) enter(inner, partial, level + 1);
      else if (partial) {
        const reason = 'A patch in a quoted or folded string cannot be checked. Write it as a `|` block.';
        contents.problems.push({ reason, span: { start: node.start, end: node.start + 1 } });
      }
      continue;
    }
    let isObject = false;
    if (node.type === 'mapping' && node.entries.some(({ name }) => IDENTIFYING_KEYS.has(name))) {
      const found = objectsAt(document, node, partial);
      isObject = found.length > 0;
      for (const object of isObject ? found : selectorAt(document, node)) contents.objects.push(object);
    }
    for (const child of childrenOf(node)) {
      if (child.type === 'alias' || (child.type === 'scalar' && !child.text.includes('apiVersion'))) continue;
      const name = child.holder?.name ?? '';
      if (isObject && RECORDS.has(name)) continue;
      pending.push({ document, node: child, partial: partial || PARTIAL_BELOW.test(name), level });
    }
  }
  return contents;
}

function objectsAt(document: Document, root: Mapping, partial: boolean): KubernetesObject[] {
  const versions = membersNamed(root, 'apiVersion');
  const kinds = versions.length === 0 ? [] : membersNamed(root, 'kind').map(({ entry }) => entry);
  const isPartial = partial || membersNamed(root, '$patch').length > 0;
  return kinds.map((kind) => {
    const foreign = kinds.length === 1 ? undefined : foreignTo(document, kind, kinds);
    const apiVersions = versions.flatMap(({ entry }) => (foreign?.has(entry) ? [] : readApiVersion(document, entry)));
    return { document, root, kind: literalAt(kind.value), apiVersions, partial: isPartial, foreign };
  });
}

/** Of a mapping with a `kind` in each arm of a template, the entries in the arms of the other kinds. */
function foreignTo({ stream }: Document, kind: MapEntry, kinds: readonly MapEntry[]): Set<MapEntry> {
  const others = new Set(kinds.map((other) => branchAt(stream, other.start)));
  for (const own of branchesAt(stream, kind.start)) others.delete(own);
  const isForeign = ({ start }: MapEntry): boolean => branchesAt(stream, start).some((branch) => others.has(branch));
  return new Set(kind.mapping.entries.filter(isForeign));
}

/** A scalar as written, without its quotes, so that a templated one can still be shown. */
export function writtenText(document: Document, scalar: Scalar): string {
  if (!scalar.opaque) return scalar.text;
  const quote = quoteAt(document.stream.text, scalar.start).length;
  return document.source({ start: scalar.start + quote, end: scalar.end - quote });
}

export function writtenAt(object: KubernetesObject, key: string, ...keys: string[]): string | undefined {
  const { document, root, foreign } = object;
  const value = valueAt(membersNamed(root, key).find(({ entry }) => !foreign?.has(entry))?.entry.value, ...keys);
  return value?.type === 'scalar' && value.start < value.end ? writtenText(document, value) : undefined;
}

/** What comes before the first template action or variable. */
export function literalPrefixOf(text: string): string {
  return text.replace(/(?:\{\{|\$).*/s, '');
}

function readApiVersion(document: Document, entry: MapEntry, group?: string): ApiVersion[] {
  const value = resolveAlias(entry.value);
  if (value.type !== 'scalar') return [];
  const known = literalPrefixOf(writtenText(document, value));
  const slash = known.indexOf('/');
  if (group === undefined && slash === -1 && value.opaque) return [];
  const version = known.slice(slash + 1);
  return [{ group: group ?? known.slice(0, Math.max(0, slash)), version, templated: value.opaque, entry }];
}

/** A Kustomize selector or field spec names an API version in two keys. A target's JSON patch names fields. */
function selectorAt(document: Document, root: Mapping): KubernetesObject[] {
  const [group, kind, name] = ['group', 'kind', 'name'].map((field) => literalAt(root, field));
  const key = (root.holder ?? root.parent?.holder)?.name ?? '';
  if (group === undefined || (!SELECTOR_KEYS.test(key) && !valueAt(root, 'path'))) return [];
  const apiVersions = membersNamed(root, 'version').flatMap(({ entry }) => readApiVersion(document, entry, group));
  const object = { document, root, kind, apiVersions, partial: true };

  const patch = key === 'target' ? valueAt(root.parent, 'patch') : undefined;
  const inner = patch?.type === 'scalar' && patch.style === 'literal' ? document.embedded(patch)[0] : undefined;
  const parts = itemsAt(inner ? inner.tree.root : patch).flatMap((operation) => {
    const path = valueAt(operation, 'path');
    const tree = path?.type === 'scalar' && treeOfPath(document, path, 'pointer', valueAt(operation, 'value'));
    return tree ? [{ ...object, document: inner ?? document, root: tree, targetName: name }] : [];
  });
  return apiVersions.length > 0 ? [object, ...parts] : [];
}

/** Names an object in a way that survives moved lines and a change of API version. */
export function identityOf(object: KubernetesObject): string {
  const group = object.apiVersions[0]?.group;
  const name = writtenAt(object, 'metadata', 'name') ?? object.targetName ?? writtenAt(object, 'name');
  const type = [object.kind, group].filter(Boolean).join('.');
  return [type, writtenAt(object, 'metadata', 'namespace'), name].filter(Boolean).join('/');
}
