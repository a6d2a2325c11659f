import type { RuleContext } from '../../../engine/check/kind';
import type { Rule } from '../../../engine/model/rule';
import { streamOf } from '../syntax/document';
import {
  allMembers,
  membersNamed,
  occurrences,
  resolved,
  type Alias,
  type Entry,
  type Mapping,
  type Member,
  type Node,
} from '../syntax/nodes';
import { ANY_KEY, EACH_ITEM } from './field-path';
import { contentsOf, type KubernetesObject } from './objects';
import { selects, type Selector } from './selector';

/** A value that a rule's path leads to. */
export interface Site {
  readonly object: KubernetesObject;
  /** As written, so it may be an alias. */
  readonly node: Node;
  /** The innermost entry on the way. Absent for the object itself. */
  readonly entry: Entry | undefined;
  /** The mapping in which that entry was looked up, which may only merge it in. */
  readonly within: Mapping;
  readonly via: Alias | undefined;
  /** Its positions in the lists on the way. */
  readonly indexes: readonly number[];
}

export function holdsTriggers({ triggers }: Rule, text: string): boolean {
  return triggers.every((strings) => strings.some((string) => text.includes(string)));
}

/** The objects that a rule is about. Only the documents that hold its triggers are parsed. */
export function selectedObjects({ project, file, rule }: RuleContext, selector: Selector): KubernetesObject[] {
  const selected: KubernetesObject[] = [];
  for (const document of project.get(streamOf, file.path).documents) {
    if (!document.isParsed && !holdsTriggers(rule, document.text)) continue;
    for (const object of contentsOf(document).objects) {
      if (selector.object?.includes(object.kind ?? '') === false) continue;
      if (object.apiVersions.some((apiVersion) => selects(selector, apiVersion) !== 'no')) selected.push(object);
    }
  }
  return selected;
}

export function sitesAt(object: KubernetesObject, steps: readonly string[]): Site[] {
  const { root } = object;
  let sites: Site[] = [{ object, node: root, entry: undefined, within: root, via: undefined, indexes: [] }];
  for (const step of steps) sites = sites.flatMap((site) => stepFrom(site, step));
  return sites;
}

export function stepFrom(site: Site, step: string): Site[] {
  const node = resolved(site.node);
  const via = site.via ?? (site.node.type === 'alias' ? site.node : undefined);
  if (step === EACH_ITEM) {
    if (node.type !== 'sequence') return [];
    return node.items.map((item, index) => ({ ...site, node: item, via, indexes: [...site.indexes, index] }));
  }
  if (node.type !== 'mapping') return [];
  return (step === ANY_KEY ? effectiveMembers(node) : membersNamed(node, step))
    .filter(({ entry }) => !site.object.foreign.has(entry))
    .map(({ entry, via: merge }) => ({ ...site, node: entry.value, entry, within: node, via: via ?? merge }));
}

function effectiveMembers(mapping: Mapping): Member[] {
  const owners = new Map<string | undefined, Mapping>();
  return allMembers(mapping).filter(({ entry }) => {
    if (!owners.has(entry.name)) owners.set(entry.name, entry.mapping);
    return owners.get(entry.name) === entry.mapping;
  });
}

/** Whether aliases also put the text that these sites share in some place that is not one of them. */
export function isShared(text: Node, sites: readonly Site[]): boolean {
  return occurrences(text) > sites.length;
}
