import type { Catalog } from '../catalog/catalog';
import { hasReached, reachedVersion, type ModuleVersion } from '../model/module-version';
import type { Dependency, Rule, Upgrade } from '../model/rule';
import { atLeast } from '../model/version';
import { goalAt, type NamedUpgrades } from './goal';

/** Which upgrades a run is about. The parts add up, except that named upgrades narrow `earlier`. */
export interface Selection extends NamedUpgrades {
  /** Each module's next upgrade, and what still breaks on its version. */
  readonly next?: boolean;
  /** A module's former version. Selects everything that it has crossed since, and what still breaks. */
  readonly earlier?: (dependency: Dependency, path: string) => ModuleVersion | undefined;
}

/** What is known of one dependency's version in one module. */
export interface VersionContext {
  readonly module: ModuleVersion;
  /** The module at the git ref that the run compares with. */
  readonly earlier?: ModuleVersion;
  /** The version that this run's bump takes the module to. */
  readonly bumpedTo?: string;
}

/**
 * Whether a rule is reported. For a module of unknown version, its files decide:
 * - `if-oldest-break`: only where no older upgrade breaks the same resource or object.
 * - `if-old-shape`: only if something else in the module shows that it is from before the upgrade.
 */
export type Reported = 'yes' | 'no' | 'if-oldest-break' | 'if-old-shape';

/** A change between releases: a rule, or an upgrade as a whole. */
type Change = Pick<Rule, 'upgrade' | 'impact' | 'since' | 'until' | 'anyVersion'>;

/** Whether the change has already happened to the module. */
export function isPast(change: Change, module: ModuleVersion): boolean {
  return change.anyVersion || hasReached(module, change.since);
}

/** Which of one dependency's rules and upgrades a run reports for one module. */
export class ModuleSelection {
  /** The release that `--to` or the bump takes the module to. */
  private readonly destination: string | undefined;
  /** The next stop, if the module's version or lower bound tells which that is. `last` if none is left. */
  private readonly nextStop: Upgrade | 'last' | undefined;

  constructor(
    private readonly selection: Selection,
    private readonly context: VersionContext,
    private readonly catalog: Catalog,
    private readonly dependency: Dependency,
  ) {
    const { module, bumpedTo } = context;
    const requested = selection.to?.[dependency.id];
    // A bump also crosses the steps before the named one, and what they break must not go unreported.
    const crossing = reachedVersion(module) === undefined ? undefined : bumpedTo;
    this.destination = requested === undefined ? crossing : goalAt(catalog, dependency.id, requested)?.version;
    const start = module.version ?? (module.minimum === '0.0.0' ? undefined : module.minimum);
    this.nextStop = start === undefined ? undefined : (catalog.nextStop(dependency.id, start) ?? 'last');
  }

  /** The upgrades that lie before the module, or that it has just crossed, whatever its files hold. */
  steps(): Upgrade[] {
    return this.catalog
      .steps(this.dependency.id)
      .filter(
        (upgrade) => this.reports({ upgrade, impact: 'silent', since: upgrade.version, anyVersion: false }) === 'yes',
      );
  }

  reports(change: Change): Reported {
    const { next, earlier, upgrades = [], to = {} } = this.selection;
    const { module, bumpedTo } = this.context;
    if (isUndoneAt(change, reachedVersion(module)) || isUndoneAt(change, bumpedTo)) return 'no';
    const named = this.isNamed(change);
    const past = isPast(change, module);
    const outstanding = past && (change.impact === 'breaks' || this.wasJustCrossed(change));

    if (next && !named && !past) return this.comesNext(change);
    if (next) return yesIf(named || outstanding);
    const namesNothing = upgrades.length === 0 && Object.keys(to).length === 0;
    return yesIf(earlier ? outstanding && (named || namesNothing) : named);
  }

  private comesNext({ upgrade, impact, until }: Change): Reported {
    if (this.context.module.version === undefined && impact === 'breaks') {
      return until === undefined ? 'if-oldest-break' : 'no';
    }
    if (this.nextStop === undefined) return 'if-old-shape';
    return yesIf(this.nextStop === 'last' || atLeast(this.nextStop.version, upgrade.version));
  }

  private isNamed(change: Change): boolean {
    const { upgrades, to } = this.selection;
    if (upgrades?.includes(change.upgrade.id)) return true;
    if (this.destination === undefined || isUndoneAt(change, this.destination)) return false;
    if (isPast(change, this.context.module))
      return to?.[this.dependency.id] !== undefined && change.impact === 'breaks';
    return atLeast(this.destination, change.since);
  }

  private wasJustCrossed({ since }: Change): boolean {
    const { earlier } = this.context;
    return earlier !== undefined && reachedVersion(earlier) !== undefined && !hasReached(earlier, since);
  }
}

function isUndoneAt({ until }: Change, version: string | undefined): boolean {
  return until !== undefined && version !== undefined && atLeast(version, until);
}

function yesIf(condition: boolean): Reported {
  return condition ? 'yes' : 'no';
}
