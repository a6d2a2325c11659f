import { unlessSkipped } from '../../../../engine/model/errors';
import type { Project, Query } from '../../../../engine/queries/project';
import { allMembers, literalAt, resolveAlias, valueAt, type Mapping, type Node } from '../../syntax/nodes';
import { objectsIn, type ApiVersion } from './objects';

interface DeclaredVersion extends Omit<ApiVersion, 'entry'> {
  /** Where the value of `apiVersion` starts. */
  readonly offset: number;
}

/** What a selector can ask about an object. A name or value that a template fills in is undefined. */
export interface DeclaredObject {
  readonly path: string;
  readonly offset: number;
  /** Empty if a template writes all of it. */
  readonly apiVersions: readonly DeclaredVersion[];
  readonly kind: string | undefined;
  readonly name: string | undefined;
  readonly namespace: string | undefined;
  readonly labels: ReadonlyMap<string, string | undefined>;
  readonly annotations: ReadonlyMap<string, string | undefined>;
  /** A template may add labels and annotations. */
  readonly templated: boolean;
  /** The objects that it holds in its own fields, as a Crossplane or Cluster API resource does. */
  readonly nested: readonly Pick<DeclaredObject, 'offset' | 'apiVersions'>[];
}

/** The objects that a file adds to a build. Undefined if it cannot be read. */
export const declaredIn: Query<readonly DeclaredObject[] | undefined> = {
  keep: 'facts',
  compute: (project, path) => unlessSkipped(() => readDeclared(project, path)),
};

function readDeclared(project: Project, path: string): DeclaredObject[] {
  const objects = objectsIn(project, path, ({ text }) => text.includes('apiVersion'));
  const nestedIn = new Map<Node, DeclaredObject['nested'][number][]>();
  return objects.flatMap(({ root, kind, apiVersions, document, partial }) => {
    // Kustomize unpacks any kind whose name ends in `List`.
    if (partial || document.host || (kind?.endsWith('List') && valueAt(root, 'items'))) return [];
    const versions = apiVersions.flatMap(({ entry, ...version }) =>
      entry ? [{ ...version, offset: resolveAlias(entry.value).start }] : [],
    );
    const place = { offset: root.start, apiVersions: versions };
    let outer = root.parent;
    while (outer && !nestedIn.has(outer)) outer = outer.parent;
    if (outer) {
      nestedIn.get(outer)?.push(place);
      return [];
    }
    const nested: DeclaredObject['nested'][number][] = [];
    nestedIn.set(root, nested);
    return [{ path, ...place, kind, ...metadataOf(root), templated: document.stream.actions.length > 0, nested }];
  });
}

function metadataOf(root: Mapping): Pick<DeclaredObject, 'name' | 'namespace' | 'labels' | 'annotations'> {
  const pairs = (key: string): Map<string, string | undefined> => {
    const mapping = valueAt(root, 'metadata', key);
    const members = mapping?.type === 'mapping' ? allMembers(mapping).reverse() : [];
    return new Map(members.map(({ entry }) => [entry.name ?? '', literalAt(entry.value)]));
  };
  return {
    name: literalAt(root, 'metadata', 'name'),
    namespace: literalAt(root, 'metadata', 'namespace'),
    labels: pairs('labels'),
    annotations: pairs('annotations'),
  };
}
