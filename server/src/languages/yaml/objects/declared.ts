import { unlessSkipped } from '../../../engine/model/errors';
import type { Query } from '../../../engine/queries/project';
import { streamOf } from '../syntax/document';
import { allMembers, literalAt, resolved, valueAt, type Mapping, type Node } from '../syntax/nodes';
import { contentsOf, type ApiVersion } from './objects';

export interface DeclaredVersion extends Omit<ApiVersion, 'entry'> {
  /** Where the value of `apiVersion` starts. */
  readonly offset: number;
}

/** What a selector can ask about an object. A name or value that a template fills in is undefined. */
export interface Declared {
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
  readonly nested: readonly Pick<Declared, 'offset' | 'apiVersions'>[];
}

/** The objects that a file adds to a build. Undefined if it cannot be read. */
export const declaredIn: Query<readonly Declared[] | undefined> = {
  keep: 'facts',
  compute: (project, path) =>
    unlessSkipped(() =>
      project
        .get(streamOf, path)
        .documents.filter(({ text }) => text.includes('apiVersion'))
        .flatMap((document) => {
          const objects = contentsOf(document).objects.filter(({ partial }) => !partial);
          const declared = new Map<Node, Declared & { nested: Declared['nested'][number][] }>();
          const all: Declared[] = [];
          for (const { root, kind, apiVersions, document: own } of objects) {
            // Kustomize unpacks any kind whose name ends in `List`.
            if (own !== document || (kind?.endsWith('List') && valueAt(root, 'items'))) continue;
            const versions = apiVersions.flatMap(({ entry, ...version }) =>
              entry ? [{ ...version, offset: resolved(entry.value).start }] : [],
            );
            const place = { offset: root.start, apiVersions: versions };
            let outer = root.parent;
            while (outer && !declared.has(outer)) outer = outer.parent;
            if (outer) {
              declared.get(outer)?.nested.push(place);
              continue;
            }
            const templated = document.stream.actions.length > 0;
            const object = { path, ...place, kind, ...metadataOf(root), templated, nested: [] };
            declared.set(root, object);
            all.push(object);
          }
          return all;
        }),
    ),
};

function metadataOf(root: Mapping): Pick<Declared, 'name' | 'namespace' | 'labels' | 'annotations'> {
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
