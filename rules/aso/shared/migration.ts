import {
  groupBy,
  servedVersion,
  type Finding,
  type RunbookContext,
  type VersionRemoval,
} from '../../../server/src/languages/yaml/api';
import { asoObjectsIn, isTemplated, toResource, type Resource, type ResourceName } from './resources';

/** An object that is deleted and created again. */
export interface MigratedObject extends Resource {
  /** The API version that has all of its fields, and that is served both before and after the upgrade. */
  readonly version: string;
  /** False if it is a member only because its owner is. */
  readonly isUrgent: boolean;
  readonly hasMigratingOwner: boolean;
}

interface Migration {
  /** Each owner comes before what it owns. */
  readonly members: readonly MigratedObject[];
  /** What must be migrated, or may be deleted with something that is, but whose name or API version the files do not settle. */
  readonly unnamed: readonly string[];
  readonly waiting: readonly string[];
}

/** The `Timing` label of the rules whose objects must be created again. A test holds the packs to this wording. */
const IMMEDIATE = 'migrate immediately';

function keyOf({ group, kind, name }: ResourceName): string {
  return `${kind}.${group}/${name}`;
}

/** A manifest without a namespace gets one when it is applied, and that could be any. */
function mayShareNamespace(a: Resource, b: Resource): boolean {
  const isOpen = ({ namespace }: Resource): boolean => namespace === undefined || isTemplated(namespace);
  return a.namespace === b.namespace || isOpen(a) || isOpen(b);
}

/** The API version for a resource's commands. Undefined if it, or the resource's name, is not certain. */
function versionOf(resource: Resource, removals: VersionRemoval[]): string | undefined {
  const { kind, name, namespace, apiVersions } = resource;
  const [version, ...others] = new Set(apiVersions.map((written) => servedVersion(removals, kind, written)));
  return isTemplated(name) || isTemplated(namespace) || others.length > 0 ? undefined : version;
}

/** An object and its patches describe one resource. A patch often leaves out the namespace. */
function resourcesByIdentity(described: readonly Resource[]): Map<string, Resource[]> {
  const byIdentity = new Map<string, Resource[]>();
  for (const alike of groupBy(described, keyOf).values()) {
    const namespaces = new Set(alike.flatMap(({ namespace }) => namespace ?? []));
    for (const namespace of namespaces.size > 0 ? namespaces : [undefined]) {
      const parts = alike.filter((part) => (part.namespace ?? namespace) === namespace);
      const main = parts.find(({ owner }) => owner) ?? parts[0];
      if (!main) continue;
      const resource = { ...main, namespace, apiVersions: parts.flatMap(({ apiVersions }) => apiVersions) };
      for (const identity of new Set(parts.map((part) => part.identity))) {
        byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), resource]);
      }
    }
  }
  return byIdentity;
}

export function planMigration(
  { project, findings, paths, display }: RunbookContext,
  removals: VersionRemoval[],
): Migration {
  const byIdentity = resourcesByIdentity(
    paths.flatMap((path) => asoObjectsIn(project, path).flatMap((one) => toResource(one, path) ?? [])),
  );
  const all = [...new Set([...byIdentity.values()].flat())];
  const byOwner = groupBy(all, ({ owner }) => owner && keyOf(owner));
  const byOwnerKind = groupBy(all, ({ owner }) => owner && (isTemplated(owner.kind) ? '' : owner.kind));
  const label = (subject: string, path: string): string => `\`${subject}\` in \`${display(path)}\``;
  const isUrgent = ({ rule }: Finding): boolean => rule.labels.Timing === IMMEDIATE;
  const isNamed = (resource: Resource): boolean => versionOf(resource, removals) !== undefined;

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
  const toMember = (resource: Resource): MigratedObject[] => {
    const version = versionOf(resource, removals);
    if (version === undefined) return [];
    return [{ ...resource, version, isUrgent: urgent.has(resource), hasMigratingOwner: owners.has(resource) }];
  };
  const pressing = new Set(findings.filter(isUrgent).map(({ subject }) => subject));
  // A silent change, such as that of an empty sync period, takes effect with the upgrade and so cannot wait.
  const isMigrated = (subject: string): boolean =>
    pressing.has(subject) || byIdentity.get(subject)?.some((resource) => members.has(resource)) === true;
  const waiting = findings
    .filter(({ rule, subject }) => rule.impact === 'breaks' && !isMigrated(subject))
    .map(({ subject, path }) => label(subject, path));
  return {
    members: [...members].sort((a, b) => depthOf(a) - depthOf(b)).flatMap(toMember),
    unnamed: [...unnamed],
    waiting: [...new Set(waiting)],
  };
}
