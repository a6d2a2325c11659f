import type { Finding } from '../../server/src/engine/finding';
import { groupBy } from '../../server/src/engine/group-by';
import type { RunbookContext } from '../../server/src/engine/pack-code';
import { isTemplated, resourcesIn, type Named, type Resource } from './resources';

export interface Migration {
  /** What is deleted and applied again, each owner before what it owns. */
  readonly members: readonly Resource[];
  /** Those of the members that are there only because their owner is. */
  readonly dependents: ReadonlySet<Resource>;
  /** What must be migrated, or may be deleted with something that is, but has no name that the files settle. */
  readonly unnamed: readonly string[];
  readonly waiting: readonly string[];
}

const IMMEDIATE = 'migrate immediately';

function keyOf({ group, kind, name }: Named): string {
  return `${kind}.${group}/${name}`;
}

/** A manifest without a namespace gets one when it is applied, and that could be any. */
function mayShareNamespace(a: Resource, b: Resource): boolean {
  return (
    a.namespace === b.namespace || [a, b].some(({ namespace }) => namespace === undefined || isTemplated(namespace))
  );
}

function isNamed({ name, namespace }: Resource): boolean {
  return !isTemplated(name) && !isTemplated(namespace);
}

/** An object and its patches describe one resource. A patch often leaves out the namespace. */
function merge(described: readonly Resource[]): Map<string, Resource[]> {
  const byIdentity = new Map<string, Resource[]>();
  for (const alike of groupBy(described, keyOf).values()) {
    const namespaces = new Set(alike.flatMap(({ namespace }) => namespace ?? []));
    for (const namespace of namespaces.size > 0 ? namespaces : [undefined]) {
      const parts = alike.filter((part) => (part.namespace ?? namespace) === namespace);
      const main = parts.find(({ owner }) => owner) ?? parts[0];
      if (!main) continue;
      const resource = { ...main, namespace, policy: parts.find(({ policy }) => policy !== undefined)?.policy };
      for (const identity of new Set(parts.map((part) => part.identity))) {
        byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), resource]);
      }
    }
  }
  return byIdentity;
}

export function planMigration({ project, findings, paths, display }: RunbookContext): Migration {
  const byIdentity = merge(paths.flatMap((path) => resourcesIn(project, path)));
  const all = [...new Set([...byIdentity.values()].flat())];
  const byOwner = groupBy(all, ({ owner }) => owner && keyOf(owner));
  const byOwnerKind = groupBy(all, ({ owner }) => owner && (isTemplated(owner.kind) ? '' : owner.kind));
  const label = (subject: string, path: string): string => `\`${subject}\` in \`${display(path)}\``;
  const isUrgent = ({ rule }: Finding): boolean => rule.labels.Timing === IMMEDIATE;

  const unnamed = new Set<string>();
  const urgent = new Set<Resource>();
  for (const { subject, path } of findings.filter(isUrgent)) {
    const resources = byIdentity.get(subject) ?? [];
    if (resources.length === 0 || !resources.every(isNamed)) unnamed.add(label(subject, path));
    for (const resource of resources.filter(isNamed)) urgent.add(resource);
  }

  const owners = new Map<Resource, Resource>();
  const members = new Set(urgent);
  for (const member of members) {
    for (const child of byOwner.get(keyOf(member)) ?? []) {
      if (child === member || !mayShareNamespace(member, child)) continue;
      if (!isNamed(child)) unnamed.add(label(child.identity, child.path));
      else {
        owners.set(child, member);
        members.add(child);
      }
    }
  }
  for (const kind of members.size > 0 ? new Set(['', ...[...members].map((member) => member.kind)]) : []) {
    for (const { owner, identity, path } of byOwnerKind.get(kind) ?? []) {
      if (owner && isTemplated(keyOf(owner))) unnamed.add(label(identity, path));
    }
  }

  const depthOf = (resource: Resource): number => {
    const line = new Set([resource]);
    for (const link of line) line.add(owners.get(link) ?? link);
    return line.size;
  };
  const pressing = new Set(findings.filter(isUrgent).map(({ subject }) => subject));
  const waiting = findings
    .filter(
      ({ subject }) => !pressing.has(subject) && !byIdentity.get(subject)?.some((resource) => members.has(resource)),
    )
    .map(({ subject, path }) => label(subject, path));
  return {
    members: [...members].sort((a, b) => depthOf(a) - depthOf(b)),
    dependents: new Set([...members].filter((member) => !urgent.has(member))),
    unnamed: [...unnamed],
    waiting: [...new Set(waiting)],
  };
}
