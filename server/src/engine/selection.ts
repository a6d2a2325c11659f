import type { Catalog } from './catalog';
import type { ModuleVersion } from './ecosystem';
import { UsageError } from './errors';
import { reached } from './modules';
import type { Dependency, Rule, Upgrade } from './rule';
import { didYouMean } from './suggest';
import { atLeast, endOfSeries, isVersion, laterOf, startOfSeries } from './version';

/** Which upgrades a run is about. The parts add up, except that `upgrades` and `to` narrow `earlier`. */
export interface Selection {
  /** Each module's next upgrade, and what still breaks on its version. */
  readonly next?: boolean;
  /** Everything in these upgrades. */
  readonly upgrades?: readonly string[];
  /** By dependency id, every step up to a version. */
  readonly to?: Readonly<Record<string, string>>;
  /** A module's former version. Selects everything that it has crossed since, and what still breaks. */
  readonly earlier?: (dependency: Dependency, path: string) => ModuleVersion | undefined;
}

/** Where one module stands with one dependency. */
export interface Standing {
  readonly catalog: Catalog;
  readonly module: ModuleVersion;
  readonly earlier?: ModuleVersion;
  readonly bumpedTo?: string;
}

/**
 * For a module of unknown version, two answers are conditional:
 * - `earliest`: only where the rule's stop is the earliest that the resource or object breaks on.
 * - `old-shape`: only if the module's files show that it precedes the rule's stop.
 */
export type Verdict = 'yes' | 'no' | 'earliest' | 'old-shape';

/** The release that `--to` or `--upgrade` aims at, with the step that holds it. */
export interface Goal {
  readonly upgrade: Upgrade;
  readonly version: string;
}

/** All that selection needs to know of a rule. */
type Window = Pick<Rule, 'upgrade' | 'impact' | 'since' | 'until' | 'anyVersion'>;

export function isPast(rule: Window, module: ModuleVersion): boolean {
  const version = reached(module);
  return rule.anyVersion || (version !== undefined && atLeast(version, rule.since));
}

export function verdict(rule: Window, selection: Selection, standing: Standing): Verdict {
  const { module, bumpedTo } = standing;
  if (isUndoneAt(rule, reached(module)) || isUndoneAt(rule, bumpedTo)) return 'no';
  const named = isNamed(rule, selection, standing);
  if (!selection.next && !selection.earlier) return named ? 'yes' : 'no';
  if (!named && (selection.upgrades?.length ?? 0) + Object.keys(selection.to ?? {}).length > 0 && !selection.next) {
    return 'no';
  }

  const past = isPast(rule, module);
  if (past) return rule.impact === 'breaks' || wasCrossed(rule, standing) || (named && selection.next) ? 'yes' : 'no';
  if (!selection.next) return 'no';
  if (named) return 'yes';

  const comesNext = (version: string): boolean => {
    const stop = nextStop(standing.catalog, rule.upgrade.dependency.id, version);
    return stop === undefined || atLeast(stop.version, rule.upgrade.version);
  };
  if (module.version !== undefined) return comesNext(module.version) ? 'yes' : 'no';
  if (rule.impact === 'breaks') return rule.until === undefined ? 'earliest' : 'no';
  if (module.floor === undefined || module.floor === '0.0.0') return 'old-shape';
  return comesNext(module.floor) ? 'yes' : 'no';
}

/** Whether a module has a step before it, or has just crossed it, whatever its files hold. */
export function selectsStep(upgrade: Upgrade, selection: Selection, standing: Standing): boolean {
  return (
    verdict({ upgrade, impact: 'silent', since: upgrade.version, anyVersion: false }, selection, standing) === 'yes'
  );
}

/** Whether the user asked for an upgrade, with `--upgrade` or `--to`. */
export function namesUpgrade({ upgrades = [], to = {} }: Selection, { id, dependency }: Upgrade): boolean {
  return upgrades.includes(id) || Object.hasOwn(to, dependency.id);
}

function isUndoneAt(rule: Window, version: string | undefined): boolean {
  return rule.until !== undefined && version !== undefined && atLeast(version, rule.until);
}

function wasCrossed(rule: Window, { earlier }: Standing): boolean {
  const version = earlier && reached(earlier);
  return version !== undefined && !atLeast(version, rule.since);
}

function isNamed(rule: Window, selection: Selection, { catalog, module, bumpedTo }: Standing): boolean {
  if (selection.upgrades?.includes(rule.upgrade.id)) return true;
  const { dependency } = rule.upgrade;
  const requested = selection.to?.[dependency.id];
  // A bump also crosses the steps before the named one, and what they break must not go unreported.
  const crossing = reached(module) === undefined ? undefined : bumpedTo;
  const destination = requested === undefined ? crossing : goalAt(catalog, dependency.id, requested)?.version;
  if (destination === undefined || isUndoneAt(rule, destination)) return false;
  if (isPast(rule, module)) return requested !== undefined && rule.impact === 'breaks';
  return atLeast(destination, rule.since);
}

export function nextStop(catalog: Catalog, dependencyId: string, version: string): Upgrade | undefined {
  const next = catalog.steps(dependencyId).find((step) => !atLeast(version, step.version));
  return next && catalog.stopOf(next);
}

function goalAt(catalog: Catalog, dependencyId: string, requested: string): Goal | undefined {
  const limit = endOfSeries(requested);
  const upgrade = catalog.steps(dependencyId).findLast((step) => atLeast(limit, step.version));
  if (!upgrade) return undefined;
  // `google=7` means the step's last release, but `google=7.2.0` and `aso=2.5.0` mean just what they say.
  const inSeries = atLeast(limit, upgrade.target) && atLeast(upgrade.target, startOfSeries(requested));
  return { upgrade, version: inSeries ? upgrade.target : startOfSeries(requested) };
}

export function goalOf(catalog: Catalog, selection: Selection, dependencyId: string): Goal | undefined {
  const named = catalog.steps(dependencyId).findLast((step) => selection.upgrades?.includes(step.id));
  const requested = selection.to?.[dependencyId];
  const goal = requested === undefined ? undefined : goalAt(catalog, dependencyId, requested);
  if (!named || (goal && atLeast(goal.version, named.target))) return goal;
  return { upgrade: named, version: named.target };
}

/** Throws `UsageError` unless each name is known to at least one of the catalogs. */
export function validateSelection(selection: Selection, catalogs: readonly Catalog[]): void {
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
    const newest = targets.reduce(laterOf);
    if (!atLeast(newest, startOfSeries(version))) {
      throw new UsageError(`Breakwater knows ${id} up to ${newest}, so it cannot tell what ${version} breaks.`);
    }
  }
}
