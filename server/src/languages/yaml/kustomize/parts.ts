import type { RuleContext } from '../../../engine/check/kind';
import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import type { ApiVersion, KubernetesObject } from '../objects/objects';
import { selects, type Selector } from '../objects/selector';
import { holdsTriggers } from '../objects/sites';
import { streamOf, type Document } from '../syntax/document';
import { descendants, valueAt, type Entry, type Mapping, type Node } from '../syntax/nodes';
import { startingIn } from '../syntax/spans';
import { treeOfPath } from './field-paths';
import type { Part } from './reference';
import { referencesUnder, selectedBy, type Candidate, type Scoped } from './scope';
import { isLiteral } from './target';

/** The parts of objects that patches, replacements, vars and field specs hold, as objects for rules to look at. */

interface Use {
  readonly part: Part;
  readonly reference: Scoped;
}

const usesUnder: Query<ReadonlyMap<string, readonly Use[]>> = {
  keep: 'facts',
  compute(project, root) {
    const uses = project
      .get(referencesUnder, root)
      .flatMap((reference) => reference.parts.map((part) => ({ part, reference: { ...reference, parts: [] } })));
    return groupBy(uses, ({ part }) => part.path);
  },
};

const usesIn: Query<readonly Use[]> = {
  keep: 'facts',
  compute: (project, path) => project.get(usesUnder, project.repositoryOf(path)).get(path) ?? [],
};

export interface WrittenPart {
  readonly document: Document;
  readonly root: Mapping;
  /** The merge patch, the operation or the path. */
  readonly node: Node;
  readonly part: Part;
  readonly references: readonly Scoped[];
}

/** By the offset of each part. */
export const partsIn: Query<ReadonlyMap<number, WrittenPart>> = {
  keep: 'briefly',
  compute(project, path) {
    const byOffset = groupBy(project.get(usesIn, path), ({ part }) => part.offset);
    const wanted = [...byOffset.keys()].sort((a, b) => a - b).map((start) => ({ start, end: start }));
    const holdsPart = ({ start, end }: Node | Document): boolean => startingIn(wanted, start, end).length > 0;
    const parts = new Map<number, WrittenPart>();
    const documents = wanted.length === 0 ? [] : project.get(streamOf, path).documents.filter(holdsPart);
    for (const document of documents) {
      for (const node of document.tree.root ? descendants(document.tree.root) : []) {
        const uses = byOffset.get(node.start);
        const root = uses && treeOf(document, node, uses[0].part);
        if (root)
          parts.set(node.start, {
            document,
            root,
            node,
            part: uses[0].part,
            references: uses.map(({ reference }) => reference),
          });
        if (node.type === 'scalar' && node.style === 'literal' && holdsPart(node)) {
          documents.push(...document.embedded(node));
        }
      }
    }
    return parts;
  },
};

function treeOf(document: Document, node: Node, { form }: Part): Mapping | undefined {
  if (form === 'merge') return node.type === 'mapping' ? node : undefined;
  const path = form === 'operation' ? valueAt(node, 'path') : node;
  if (path?.type !== 'scalar') return undefined;
  return treeOfPath(document, path, form === 'operation' ? 'pointer' : form, valueAt(node, 'value'));
}

/** Whether a rule is about an object that a reference selects. */
export function isAffected(selector: Selector, { object, apiVersion }: Candidate): boolean {
  if (selector.object && (object.kind === undefined || !selector.object.includes(object.kind))) return false;
  return apiVersion !== undefined && selects(selector, apiVersion) !== 'no';
}

/**
 * A file's objects that a rule is about, with the parts in that file added. A merge patch that has a target is for
 * the objects which that selects, whatever kind it gives itself.
 */
export function withParts(
  { project, file, rule }: RuleContext,
  selector: Selector,
  objects: readonly KubernetesObject[],
  holdsField: (object: KubernetesObject) => boolean,
): readonly KubernetesObject[] {
  const parts = [...project.get(partsIn, file.path).values()].filter(
    ({ part, references }) => part.form !== 'merge' || references.some(({ target }) => target.patterns),
  );
  if (parts.length === 0) return objects;
  const starts = new Set(parts.map(({ root }) => root.start));
  // To learn what a part applies to, its whole build must be parsed, so only those that hold the rule's field are asked.
  const relevant = parts.filter(({ document, root }) =>
    holdsField({ document, root, kind: undefined, apiVersions: [], partial: true, foreign: NO_ENTRIES }),
  );
  // The prefilter would not have let the file through, and a finding must not depend on whether it is on.
  const quiet = holdsTriggers(rule, file.text) ? {} : { quiet: true };
  return [
    ...relevant.flatMap((part) => asObject(project, part, selector) ?? []).map((object) => ({ ...object, ...quiet })),
    ...objects.filter(({ root }) => !starts.has(root.start)),
  ];
}

const NO_ENTRIES: ReadonlySet<Entry> = new Set();

/**
 * A part has the kind and the API versions of the objects that it applies to, or else those that its target names.
 * Undefined if the rule is about none of them.
 */
function asObject(
  project: Project,
  { document, root, node, part, references }: WrittenPart,
  selector: Selector,
): KubernetesObject | undefined {
  const selected = references.flatMap((one) => selectedBy(project, project.repositoryOf(part.path), one).candidates);
  const affected = selected.filter((candidate) => isAffected(selector, candidate));
  const typed = references.flatMap(({ target: { group, version, kind } }) => {
    if (!isLiteral(group) || !isLiteral(version) || selector.object?.includes(kind ?? '') === false) return [];
    const apiVersion = { group, version, templated: false };
    return selects(selector, apiVersion) === 'no' ? [] : [{ kind: kind ?? undefined, apiVersion }];
  });
  const types = [...affected.map(({ object, apiVersion }) => ({ kind: object.kind, apiVersion })), ...typed];
  if (types.length === 0) return undefined;

  const versions = groupBy(
    types.flatMap(({ apiVersion }): ApiVersion[] => (apiVersion ? [apiVersion] : [])),
    ({ group, version }) => `${group}/${version}`,
  );
  const certain =
    typed.length > 0 || affected.length === selected.length || affected.some(({ answer }) => answer === 'yes');
  return {
    document,
    root,
    kind: types[0]?.kind,
    apiVersions: [...versions.values()].map(([first]) => first),
    partial: true,
    foreign: NO_ENTRIES,
    targetName: references[0]?.target.name ?? undefined,
    part: { node, form: part.form, use: part.use },
    quiet: !certain || part.use === 'optional',
  };
}
