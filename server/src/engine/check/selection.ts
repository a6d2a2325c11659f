import type { Catalog } from '../catalog/catalog';
import { hasReached, reachedVersion, type RootVersion } from '../model/root-version';
import type { Dependency, ManualItem, Rule, Upgrade } from '../model/rule';
import { atLeast, compareVersions, laterVersion } from '../model/version';
import { goalAt, namesNothing, type Goal, type NamedUpgrades } from './goal';
import type { HostedProject } from './host';

/** What a run is about. `next` and the named upgrades add up. */
export interface Selection extends NamedUpgrades {
  /** Each root's next upgrade, and what still breaks on its version. */
  readonly next?: boolean;
  /** What a root has crossed since then is still reported, so that a raised pin hides nothing. */
  readonly earlier?: History;
  /** As with `--since`: only what was crossed, and what still breaks. Named upgrades narrow that. */
  readonly onlyCrossed?: boolean;
  /** With `next`, the ids of rules that are reported however far ahead they lie. */
  readonly rules?: readonly string[];
  /** For a changed default, whether only the old behaviour or only the new is offered. */
  readonly prefer?: 'old' | 'new';
  /** The same for single rules, by id. */
  readonly preferByRule?: Readonly<Record<string, 'old' | 'new' | undefined>>;
  /** Absent if the run is about every root. */
  readonly reach?: Reach;
}

/** The files at a git ref. */
export interface History {
  /** The repository that holds a path, as it was. Undefined if there is nothing to compare with. */
  projectOf(path: string): HostedProject | undefined;
  versionOf(dependency: Dependency, root: string): RootVersion | undefined;
}

/** What the paths of a run stand for. */
export interface Reach {
  selects(root: string): boolean;
  /** False for a file that is checked only because a selected root pulls it in. */
  isGiven(path: string): boolean;
}

/** What is known of one dependency's version in one root. */
export interface VersionContext {
  readonly root: RootVersion;
  /** The root at the git ref that the run compares with. */
  readonly earlier?: RootVersion;
  /** The version that this run's bump takes the root to. */
  readonly bumpedTo?: string;
}

/** The oldest release that a root may be on once this run's bump is made. */
export function minimumAfterRun({ root: { minimum }, bumpedTo }: VersionContext): string | undefined {
  return bumpedTo === undefined ? minimum : laterVersion(bumpedTo, minimum ?? bumpedTo);
}

/** If the run bumps any of these roots, the oldest release that one of them is on afterwards. */
export function lowestAfterRun(contexts: readonly VersionContext[]): string | undefined {
  if (contexts.every(({ bumpedTo }) => bumpedTo === undefined)) return undefined;
  const versions = contexts.map(({ root, bumpedTo }) => bumpedTo ?? root.minimum);
  return versions.every((version) => version !== undefined) ? versions.sort(compareVersions)[0] : undefined;
}

/**
 * Whether a rule is reported. For a root of unknown version, its files decide:
 * - `if-oldest-break`: only where no older upgrade breaks the same resource or object.
 * - `if-old-shape`: only if something else in the module shows that it is from before the upgrade.
 */
export type Reported = 'yes' | 'no' | 'if-oldest-break' | 'if-old-shape';

/** A change between releases: a rule, or an upgrade as a whole. */
type Change = Pick<Rule, 'id' | 'upgrade' | 'impact' | 'since' | 'until' | 'regression' | 'anyVersion'>;

/** Whether the change has already happened to the root. */
export function isPast(change: Change, root: RootVersion): boolean {
  return change.anyVersion || hasReached(root, change.since);
}

/** Which of one dependency's rules and upgrades a run reports for one root. */
export class RootSelection {
  /** The release that `--to` or the bump takes the root to. */
  private readonly destination: string | undefined;
  /** The next stop, if the root's version or lower bound tells which that is. `last` if none is left. */
  private readonly nextStop: Upgrade | 'last' | undefined;

  constructor(
    private readonly selection: Selection,
    private readonly context: VersionContext,
    private readonly catalog: Catalog,
    private readonly dependency: Dependency,
  ) {
    const { root, bumpedTo } = context;
    const requested = selection.to?.[dependency.id];
    // A bump also crosses the steps before the named one, and what they break must not go unreported.
    const crossing = reachedVersion(root) === undefined ? undefined : bumpedTo;
    this.destination = requested === undefined ? crossing : goalAt(catalog, dependency.id, requested)?.version;
    const start = root.version ?? (root.minimum === '0.0.0' ? undefined : root.minimum);
    this.nextStop = start === undefined ? undefined : (catalog.nextStop(dependency.id, start) ?? 'last');
  }

  /** The upgrades that lie before the root, or that it has just crossed, whatever its files hold. */
  steps(): Upgrade[] {
    return this.catalog.steps(this.dependency.id).filter((upgrade) => this.crosses(upgrade));
  }

  /** Whether the start of an upgrade, or a later change within it, lies before the root or has just been crossed. */
  crosses(upgrade: Upgrade, { since = upgrade.version, until }: Pick<ManualItem, 'since' | 'until'> = {}): boolean {
    return this.reports({ id: upgrade.id, upgrade, since, until, impact: 'silent', anyVersion: false }) === 'yes';
  }

  /** Where the last of those steps takes the root, or has taken it. */
  goal(): Goal | undefined {
    const upgrade = this.steps().at(-1);
    if (!upgrade) return undefined;
    const { root } = this.context;
    const reached = hasReached(root, upgrade.version)
      ? laterVersion(upgrade.version, root.minimum ?? '0.0.0')
      : undefined;
    return { upgrade, version: this.destination ?? reached ?? upgrade.target };
  }

  reports(change: Change): Reported {
    const { next, onlyCrossed, rules } = this.selection;
    const { root, bumpedTo } = this.context;
    if (isUndoneAt(change, reachedVersion(root)) || isUndoneAt(change, bumpedTo)) return 'no';
    if (change.regression && !this.landsOn(change) && !rules?.includes(change.id)) return 'no';
    const named = this.isNamed(change);
    const past = isPast(change, root);

    if (next && !named && !past) return rules?.includes(change.id) ? 'yes' : this.comesNext(change);
    if (next) return yesIf(named || this.isOutstanding(change));
    return yesIf(onlyCrossed ? past && this.isOutstanding(change) && (named || namesNothing(this.selection)) : named);
  }

  /** Whether the root is known to end up on a release that has the change. */
  private landsOn(change: Change): boolean {
    const release = this.destination ?? this.context.root.version;
    return release !== undefined && atLeast(release, change.since) && !isUndoneAt(change, release);
  }

  private comesNext({ upgrade, impact, until }: Change): Reported {
    if (this.context.root.version === undefined && impact === 'breaks') {
      return until === undefined ? 'if-oldest-break' : 'no';
    }
    if (this.nextStop === undefined) return 'if-old-shape';
    return yesIf(this.nextStop === 'last' || atLeast(this.nextStop.version, upgrade.version));
  }

  private isNamed(change: Change): boolean {
    const { upgrades, to } = this.selection;
    if (upgrades?.includes(change.upgrade.id)) return true;
    if (this.destination === undefined || isUndoneAt(change, this.destination)) return false;
    if (isPast(change, this.context.root)) return to?.[this.dependency.id] !== undefined && this.isOutstanding(change);
    return atLeast(this.destination, change.since);
  }

  /** Whether a change that lies behind the root still matters: it breaks, is always wrong, or was only just crossed. */
  private isOutstanding({ impact, since, until, anyVersion }: Change): boolean {
    const { root, earlier } = this.context;
    // A root with only a lower bound, such as `>= 5.0`, most likely runs a release that has undone the change.
    if (until !== undefined && (this.destination ?? root.version) === undefined) return false;
    const wasBefore = earlier !== undefined && reachedVersion(earlier) !== undefined && !hasReached(earlier, since);
    return impact === 'breaks' || anyVersion || wasBefore;
  }
}

function isUndoneAt({ until }: Change, version: string | undefined): boolean {
  return until !== undefined && version !== undefined && atLeast(version, until);
}

function yesIf(condition: boolean): Reported {
  return condition ? 'yes' : 'no';
}
