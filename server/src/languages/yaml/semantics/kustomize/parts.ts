import { groupBy } from '../../../../engine/model/group-by';
import type { Project, Query } from '../../../../engine/queries/project';
import { streamOf, type Document } from '../../syntax/document';
import { descendants, valueAt, type Mapping, type Node } from '../../syntax/nodes';
import { startingIn } from '../../syntax/spans';
import type { ApiVersion, KubernetesObject } from '../objects/objects';
import { treeOfPath } from '../objects/path-notations';
import { selects, selectsKind, type FieldSelector, type Selector } from '../objects/selector';
import { fieldsAt, holdsTriggers, type FileContext } from '../objects/sites';
import type { PatchPart } from './reference';
import { referencesUnder, selectedBy, type BuildReference, type CandidateObject } from './scope';
import { isLiteral } from './target';

/** The parts of objects that patches, replacements, vars and field specs hold, as objects for rules to look at. */

interface PartUse {
  readonly part: PatchPart;
  readonly reference: BuildReference;
}

const usesUnder: Query<ReadonlyMap<string, readonly PartUse[]>> = {
  keep: 'facts',
  compute(project, root) {
    const uses = project
      .get(referencesUnder, root)
      .flatMap((reference) => reference.parts.map((part) => ({ part, reference: { ...reference, parts: [] } })));
    return groupBy(uses, ({ part }) => part.path);
  },
};

const usesIn: Query<readonly PartUse[]> = {
  keep: 'facts',
  compute: (project, path) => project.get(usesUnder, project.repositoryOf(path)).get(path) ?? [],
};

interface WrittenPart {
  readonly document: Document;
  readonly root: Mapping;
  /** The merge patch, the operation or the path. */
  readonly node: Node;
  readonly part: PatchPart;
  readonly references: readonly BuildReference[];
}

/** By the offset of each part. */
export const partsIn: Query<ReadonlyMap<number, WrittenPart>> = {
  keep: 'briefly',
  compute(project, path) {
    const byOffset = groupBy(project.get(usesIn, path), ({ part }) => part.offset);
    const wanted = [...byOffset.keys()].sort((a, b) => a - b).map((start) => ({ start, end: start }));
    const holdsPart = ({ start, end }: Node | Document): boolean => startingIn(wanted, start, end).length > 0;
    const referenceOf = ({ reference }: PartUse): BuildReference => reference;
    const parts = new Map<number, WrittenPart>();
    const documents = wanted.length === 0 ? [] : project.get(streamOf, path).documents.filter(holdsPart);
    for (const document of documents) {
      for (const node of document.tree.root ? descendants(document.tree.root) : []) {
        const uses = byOffset.get(node.start);
        const root = uses && treeOf(document, node, uses[0].part);
        if (root)
          parts.set(node.start, { document, root, node, part: uses[0].part, references: uses.map(referenceOf) });
        if (node.type === 'scalar' && node.style === 'literal' && holdsPart(node)) {
          documents.push(...document.embedded(node));
        }
      }
    }
    return parts;
  },
};

function treeOf(document: Document, node: Node, { form }: PatchPart): Mapping | undefined {
  if (form === 'merge') return node.type === 'mapping' ? node : undefined;
  const path = form === 'operation' ? valueAt(node, 'path') : node;
  if (path?.type !== 'scalar') return undefined;
  return treeOfPath(document, path, form === 'operation' ? 'pointer' : form, valueAt(node, 'value'));
}

/** Whether a rule is about an object that a reference selects. */
export function isAffected(selector: Selector, { object, apiVersion }: CandidateObject): boolean {
  return selectsKind(selector, object.kind) && apiVersion !== undefined && selects(selector, apiVersion) !== 'no';
}

/**
 * A file's objects that a rule is about, with the parts in that file added. A merge patch that has a target is for
 * the objects which that selects, whatever kind it gives itself.
 */
export function withParts(
  { project, file, rule }: FileContext,
  selector: FieldSelector,
  objects: readonly KubernetesObject[],
): readonly KubernetesObject[] {
  const parts = [...project.get(partsIn, file.path).values()].filter(
    ({ part, references }) => part.form !== 'merge' || references.some(({ target }) => target.patterns),
  );
  if (parts.length === 0) return objects;
  const starts = new Set(parts.map(({ root }) => root.start));
  const holdsTrigger = holdsTriggers(rule, file.text);
  // To learn what a part applies to, its whole build must be parsed, so only those that hold the rule's field are asked.
  const patches = parts
    .filter(({ document, root }) => fieldsAt([{ document, root, apiVersions: [], partial: true }], selector).length > 0)
    .flatMap((part) => asObject(project, part, selector) ?? [])
    // Without the triggers the prefilter would skip the file, and a finding must not depend on whether it is on.
    .map((object) => (holdsTrigger ? object : { ...object, quiet: true }));
  return [...patches, ...objects.filter(({ root }) => !starts.has(root.start))];
}

/**
 * A part has the kind and the API versions of the objects that it applies to, or else those that its target names.
 * Undefined if the rule is about none of them.
 */
function asObject(project: Project, written: WrittenPart, selector: Selector): KubernetesObject | undefined {
  const { document, root, node, part, references } = written;
  const selected = references.flatMap((one) => selectedBy(project, one).candidates);
  const affected = selected.filter((candidate) => isAffected(selector, candidate));
  const named = references.flatMap(({ target: { group, version, kind } }) => {
    if (!isLiteral(group) || !isLiteral(version) || !selectsKind(selector, kind ?? undefined)) return [];
    const apiVersion = { group, version };
    return selects(selector, apiVersion) === 'no' ? [] : [{ kind: kind ?? undefined, apiVersion }];
  });
  const types = [...affected.map(({ object, apiVersion }) => ({ kind: object.kind, apiVersion })), ...named];
  if (types.length === 0) return undefined;

  const versions = types.flatMap(({ apiVersion }): ApiVersion[] => (apiVersion ? [apiVersion] : []));
  const certain =
    named.length > 0 || affected.length === selected.length || affected.some(({ answer }) => answer === 'yes');
  return {
    document,
    root,
    kind: types[0]?.kind,
    apiVersions: [...groupBy(versions, ({ group, version }) => `${group}/${version}`).values()].map(([first]) => first),
    partial: true,
    targetName: references[0]?.target.name ?? undefined,
    part: { node, form: part.form, use: part.use },
    quiet: !certain || part.use === 'optional',
  };
}
