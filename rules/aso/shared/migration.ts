import {
  groupBy,
  isCertain,
  servedVersion,
  type Finding,
  type RunbookContext,
  type VersionRemoval,
} from '../../../server/src/languages/yaml/api';
import { deploymentsOf, subjectFinder, type Deployment } from './deployments';
import { indexBy, isNameCertain, keyOf, type Resource, type ResourceName } from './resources';

/** An object that is deleted and created again. */
export interface MigratedObject extends ResourceName, Pick<Resource, 'owner'> {
  /** The API version that has all of its fields, and that is served both before and after the upgrade. */
  readonly version: string;
  /** False if it is a member only because its owner is. */
  readonly isUrgent: boolean;
  readonly hasMigratingOwner: boolean;
}

export interface Migration {
  /** Each owner comes before what it owns. */
  readonly members: readonly MigratedObject[];
  /** The labels of the deployments that have just these members. */
  readonly deployments: readonly string[];
}

interface MigrationPlan {
  /** Only for the deployments in which every name is certain. */
  readonly migrations: readonly Migration[];
  /** What must be migrated, or may be deleted with something that is, but that the files do not settle. */
  readonly unnamed: readonly string[];
  readonly waiting: readonly string[];
}

export function planMigration(context: RunbookContext, removals: VersionRemoval[]): MigrationPlan {
  const { findings, display } = context;
  const label = (subject: string, path: string): string => `\`${subject}\` in \`${display(path)}\``;
  const pressing = findings.filter(({ rule }) => rule.recreate);
  const deployments = pressing.length > 0 ? deploymentsOf(context) : [];
  const subjectsOf = subjectFinder(context, deployments);
  const urgent = new Set(pressing.flatMap((finding) => subjectsOf(finding) ?? []));
  const unplaced = pressing.filter((finding) => !subjectsOf(finding));

  const strays = indexBy(deployments.flatMap(withoutOwner), ({ owner }) => owner);
  const families = deployments.map((deployment) => {
    const family = familyOf(deployment, urgent, removals);
    // An object whose owner is not deployed with it may be meant for this cluster.
    const own = new Set(deployment.resources);
    const foreign = [...family.reached].flatMap(strays).filter((resource) => !own.has(resource));
    const unsettled = [
      ...[...family.unsettled, ...foreign].map(({ manifest }) => label(manifest.identity, manifest.path)),
      ...unplaced.filter(({ path }) => deployment.files.has(path)).map(({ subject, path }) => label(subject, path)),
    ];
    return { ...family, deployment, unsettled };
  });

  const settled = families.filter(({ members, unsettled }) => members.length > 0 && unsettled.length === 0);
  const migrated = new Set(families.flatMap(({ reached }) => [...reached]));
  const pressingSubjects = new Set(pressing.map(({ subject }) => subject));
  // A silent change, such as that of an empty sync period, takes effect with the upgrade and so cannot wait.
  const canWait = (finding: Finding): boolean =>
    finding.rule.impact === 'breaks' &&
    !pressingSubjects.has(finding.subject) &&
    !(migrated.size > 0 && subjectsOf(finding)?.some((resource) => migrated.has(resource)));
  const labelsOf = (some: readonly Finding[]): string[] => some.map(({ subject, path }) => label(subject, path));
  return {
    migrations: [...groupBy(settled, ({ members }) => JSON.stringify(members)).values()].map((alike) => ({
      members: alike[0].members,
      deployments: [...new Set(alike.map(({ deployment }) => deployment.label))],
    })),
    unnamed: [...new Set([...labelsOf(unplaced), ...families.flatMap(({ unsettled }) => unsettled)])],
    waiting: [...new Set(labelsOf(findings.filter(canWait)))],
  };
}

function withoutOwner({ resources }: Deployment): Resource[] {
  const named = indexBy(resources, (resource) => resource);
  return resources.filter(({ owner }) => owner && named(owner).length === 0);
}

interface Family {
  /** The urgent objects, and all that they may own. */
  readonly reached: ReadonlySet<Resource>;
  /** Those of them about which something is not certain. */
  readonly unsettled: readonly Resource[];
  readonly members: readonly MigratedObject[];
}

function familyOf({ resources }: Deployment, urgent: ReadonlySet<Resource>, removals: VersionRemoval[]): Family {
  const [named, ownedBy] = [indexBy(resources, (resource) => resource), indexBy(resources, ({ owner }) => owner)];
  const versionOf = ({ group, kind, version }: Resource): string | undefined =>
    servedVersion(removals, kind, { group, version, templated: !isCertain(version) });
  const isSettled = (resource: Resource): boolean =>
    !resource.isInDoubt &&
    isNameCertain(resource) &&
    versionOf(resource) !== undefined &&
    // Two manifests of one object must agree. One without a namespace may be either's.
    named(resource)
      .filter(isNameCertain)
      .every((other) => keyOf(other) === keyOf(resource) && versionOf(other) === versionOf(resource));

  const reached = new Set(resources.filter((resource) => urgent.has(resource)));
  const owners = new Map<string, string>();
  const unsettled = new Set<Resource>();
  for (const resource of reached) {
    if (!isSettled(resource)) unsettled.add(resource);
    for (const child of ownedBy(resource).filter((other) => other !== resource)) {
      reached.add(child);
      if (child.owner && keyOf(child.owner) === keyOf(resource)) owners.set(keyOf(child), keyOf(resource));
      else if (!unsettled.has(resource)) unsettled.add(child);
    }
  }

  const depthOf = (key: string): number => {
    const line = new Set([key]);
    for (const link of line) line.add(owners.get(link) ?? link);
    return line.size;
  };
  const members = [...groupBy(reached, keyOf)]
    .sort(([a], [b]) => depthOf(a) - depthOf(b))
    .flatMap(([key, alike]): MigratedObject[] => {
      const { group, kind, name, namespace } = alike[0];
      const [version, owner] = [versionOf(alike[0]), alike.find((one) => one.owner)?.owner];
      const isUrgent = alike.some((one) => urgent.has(one));
      if (version === undefined) return [];
      return [{ group, kind, name, namespace, version, owner, isUrgent, hasMigratingOwner: owners.has(key) }];
    });
  return { reached, unsettled: [...unsettled], members };
}
