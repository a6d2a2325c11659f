import type { Catalog } from '../catalog/catalog';
import { UsageError } from '../model/errors';
import type { Dependency, Upgrade } from '../model/rule';
import { atLeast, endOfSeries, isVersion, laterVersion, startOfSeries } from '../model/version';
import { didYouMean } from '../text/suggest';

/** The release that `--to` or `--upgrade` aims at, with the step that holds it. */
export interface Goal {
  readonly upgrade: Upgrade;
  readonly version: string;
}

/** The upgrades that a user names, with `--upgrade` and `--to`. */
export interface NamedUpgrades {
  /** Everything in these upgrades. */
  readonly upgrades?: readonly string[];
  /** By dependency id, every step up to a version. */
  readonly to?: Readonly<Record<string, string>>;
}

/** Whether the user asked for an upgrade. */
export function namesUpgrade({ upgrades = [], to = {} }: NamedUpgrades, { id, dependency }: Upgrade): boolean {
  return upgrades.includes(id) || Object.hasOwn(to, dependency.id);
}

export function namesNothing({ upgrades = [], to = {} }: NamedUpgrades): boolean {
  return upgrades.length === 0 && Object.keys(to).length === 0;
}

/** Whether a run is about a dependency. One that names no upgrade is about all. */
export function namesDependency(named: NamedUpgrades, catalog: Catalog, { id }: Dependency): boolean {
  return namesNothing(named) || catalog.steps(id).some((step) => namesUpgrade(named, step));
}

export function goalAt(catalog: Catalog, dependencyId: string, requested: string): Goal | undefined {
  const limit = endOfSeries(requested);
  const upgrade = catalog.steps(dependencyId).findLast((step) => atLeast(limit, step.version));
  if (!upgrade) return undefined;
  // `google=7` means the step's last release, but `google=7.2.0` and `aso=2.5.0` mean just what they say.
  const inSeries = atLeast(limit, upgrade.target) && atLeast(upgrade.target, startOfSeries(requested));
  return { upgrade, version: inSeries ? upgrade.target : startOfSeries(requested) };
}

export function goalOf(catalog: Catalog, selection: NamedUpgrades, dependencyId: string): Goal | undefined {
  const named = catalog.steps(dependencyId).findLast((step) => selection.upgrades?.includes(step.id));
  const requested = selection.to?.[dependencyId];
  const goal = requested === undefined ? undefined : goalAt(catalog, dependencyId, requested);
  if (!named || (goal && atLeast(goal.version, named.target))) return goal;
  return { upgrade: named, version: named.target };
}

/** Throws `UsageError` unless each name is known to at least one of the catalogs. */
export function validateSelection(selection: NamedUpgrades, catalogs: readonly Catalog[]): void {
  const upgrades = catalogs.flatMap((catalog) => catalog.upgrades);
  const ids = upgrades.map(({ id }) => id);
  for (const id of selection.upgrades ?? []) {
    if (ids.includes(id)) continue;
    throw new UsageError(`Unknown upgrade "${id}".${didYouMean(id, ids) || ' "breakwater rules" lists them.'}`);
  }
  for (const [id, version] of Object.entries(selection.to ?? {})) {
    const first = upgrades.find(({ dependency }) => dependency.id === id);
    if (!first) {
      const known = new Set(upgrades.map(({ dependency }) => dependency.id));
      throw new UsageError(`Unknown dependency "${id}". Use one of ${[...known].join(', ')}.`);
    }
    if (!isVersion(version)) throw new UsageError(`"${version}" is not a version of ${id}.`);
    if (!catalogs.some((catalog) => goalAt(catalog, id, version))) {
      throw new UsageError(`No upgrade of ${id} leads to ${version}. The first is ${first.id}.`);
    }
    const targets = upgrades.filter(({ dependency }) => dependency.id === id).map(({ target }) => target);
    const newest = targets.reduce(laterVersion);
    if (!atLeast(newest, startOfSeries(version))) {
      throw new UsageError(`Breakwater knows ${id} up to ${newest}, so it cannot tell what ${version} breaks.`);
    }
  }
}
