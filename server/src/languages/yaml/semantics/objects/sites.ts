import type { RuleContext } from '../../../../engine/check/kind';
import type { Rule } from '../../../../engine/model/rule';
import type { Span } from '../../../../engine/text/spans';
import type { Document } from '../../syntax/document';
import {
  effectiveMembers,
  membersNamed,
  resolveAlias,
  type MapEntry,
  type Mapping,
  type Node,
} from '../../syntax/nodes';
import { ANY_KEY, EACH_ITEM, parsePath } from './field-path';
import { objectsIn, type KubernetesObject } from './objects';
import { selects, selectsKind, type FieldSelector, type Selector } from './selector';

/** A value that a rule's path leads to. */
export interface Site {
  readonly object: KubernetesObject;
  /** As written, so it may be an alias. */
  readonly node: Node;
  /** The innermost entry on the way. Absent for the object itself. */
  readonly entry?: MapEntry;
  /** The mapping in which that entry was looked up, which may only merge it in. */
  readonly within: Mapping;
  /** The first alias on the way. */
  readonly via?: Span;
  /** Its positions in the lists on the way. */
  readonly indexes: readonly number[];
}

/** The value of a key that a rule's path leads to. */
export interface Field extends Site {
  readonly entry: MapEntry;
  readonly name: string;
  readonly document: Document;
}

/** What a rule needs to check one file. `destination` is the release that the module is on after the run. */
export type FileContext = Pick<RuleContext, 'project' | 'file' | 'rule'> & { readonly destination?: string };

export function holdsTriggers({ triggers }: Rule, text: string): boolean {
  return triggers.every((strings) => strings.some((string) => text.includes(string)));
}

/** The objects that a rule is about. Only the documents that hold its triggers are parsed. */
export function selectedObjects({ project, file, rule }: FileContext, selector: Selector): KubernetesObject[] {
  return objectsIn(project, file.path, ({ isParsed, text }) => isParsed || holdsTriggers(rule, text))
    .filter(({ kind }) => selectsKind(selector, kind))
    .filter(({ apiVersions }) => apiVersions.some((apiVersion) => selects(selector, apiVersion) !== 'no'));
}

export function fieldsAt(objects: readonly KubernetesObject[], { path }: FieldSelector): Field[] {
  const paths = [path].flat().map(parsePath);
  return objects
    .flatMap((object) => paths.flatMap((steps) => sitesAt(object, steps)))
    .flatMap(({ entry, ...site }) =>
      entry ? [{ ...site, entry, name: entry.name ?? '', document: site.object.document }] : [],
    );
}

export function sitesAt(object: KubernetesObject, steps: readonly string[]): Site[] {
  const { root } = object;
  let sites: Site[] = [{ object, node: root, within: root, indexes: [] }];
  for (const step of steps) sites = sites.flatMap((site) => stepFrom(site, step));
  return sites;
}

function stepFrom(site: Site, step: string): Site[] {
  const node = resolveAlias(site.node);
  const via = site.via ?? (site.node.type === 'alias' ? site.node : undefined);
  if (step === EACH_ITEM) {
    if (node.type !== 'sequence') return [];
    return node.items.map((item, index) => ({ ...site, node: item, via, indexes: [...site.indexes, index] }));
  }
  if (node.type !== 'mapping') return [];
  return (step === ANY_KEY ? effectiveMembers(node) : membersNamed(node, step))
    .filter(({ entry }) => !site.object.foreign?.has(entry))
    .map(({ entry, via: merge }) => ({ ...site, node: entry.value, entry, within: node, via: via ?? merge }));
}
