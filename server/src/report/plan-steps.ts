import { isOwnRule } from '../engine/catalog/own-rules';
import { namesNothing } from '../engine/check/goal';
import type { HostedProject } from '../engine/check/host';
import type { RunbookSection } from '../engine/check/pack-code';
import { rootKey, rootsInUse, rootVersion, type RootUse } from '../engine/check/roots';
import type { Selection } from '../engine/check/selection';
import { goalsFor, planBumps, type RootBump } from '../engine/fix/bump';
import type { FileReport, Finding, Skip } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import { distinctRoots, hasReached, type RootVersion } from '../engine/model/root-version';
import type { Dependency, ManualItem, RolloutStep, Upgrade } from '../engine/model/rule';
import {
  distinctUpgrades,
  isAmong,
  Rollout,
  runbookOf,
  type Crossing,
  type FileSet,
  type Move,
  type RolloutEntry,
} from './rollout';
import { earlierFiles, type EarlierFiles } from './rollout-history';
import { findingRollout } from './rollout-steps';

export interface PlanInput {
  readonly project: HostedProject;
  readonly selection: Selection;
  /** One for every file that was checked, with the options of `bumpedVersions`. */
  readonly reports: readonly FileReport[];
  /** What could not even be listed. */
  readonly unreadable: readonly Skip[];
  /** The directories whose files were checked. */
  readonly directories: readonly string[];
  /** The paths that the plan was limited to. Its commands must not reach further. */
  readonly within?: readonly string[];
  /** What the plan is for, if the reader has several. */
  readonly subject?: string;
  /** Markdown that follows the overview. */
  readonly lead?: string;
  /** The git ref that the user named. */
  readonly since?: string;
  /** Nothing is cut, however long the plan gets. */
  readonly full?: boolean;
  /** A path as the reader would type it. */
  readonly display: (path: string) => string;
}

/** What a plan says, before it is written down. */
export interface Plan {
  readonly steps: readonly PlanStep[];
  /** What any bump of a dependency takes. */
  readonly rollout: readonly { readonly dependency: Dependency; readonly step: RolloutStep }[];
  readonly uses: readonly RootUse[];
  readonly skipped: readonly Skip[];
}

export interface PlanStep {
  readonly upgrade: Upgrade;
  /** The roots that cross it or have findings of it. None if it is here only for what `fixed` still takes. */
  readonly roots: readonly RootVersion[];
  readonly findings: readonly Finding[];
  /** Findings at the git ref that are fixed in the files, and still take something outside them. */
  readonly fixed: readonly Finding[];
  readonly bumps: readonly RootBump[];
  readonly rollout: readonly RolloutEntry[];
  readonly runbook: readonly RunbookSection[];
  /** Findings that need the runbook, but are not in the files at the ref that it is built from. */
  readonly notInRunbook: readonly Finding[];
  readonly manual: readonly ManualItem[];
  readonly expect: readonly ManualItem[];
  /** How many items are in neither list because the files do not hold what they are about. */
  readonly otherItems: number;
}

/** By `rootKey`, where `fix --bump` would take each root. The plan covers every step on the way there. */
export function bumpedVersions({ project, paths }: FileSet, selection: Selection): Map<string, string> {
  const goals = selection.onlyCrossed ? [] : goalsFor(project, paths, selection);
  return new Map(goals.map(({ dependency, root, version }) => [rootKey(dependency, root.root), version]));
}

export function buildPlan(input: PlanInput): Plan {
  return new Planner(input).plan();
}

class Planner {
  private readonly files: FileSet;
  private readonly rollout: Rollout;
  private readonly rootsToday: ReadonlySet<string>;
  private readonly uses: readonly RootUse[];
  private readonly moves: readonly Move[];
  private readonly earlier: EarlierFiles | undefined;

  constructor(private readonly input: PlanInput) {
    const { project, selection, reports } = input;
    this.files = { project, paths: reports.map(({ path }) => path) };
    this.rollout = new Rollout(this.files, selection);
    const uses = rootsInUse(project, this.files.paths);
    this.rootsToday = new Set(uses.map(({ root }) => root.root));
    this.uses = selectedUses(uses, selection);
    const bumped = bumpedVersions(this.files, selection);
    this.moves = this.uses.flatMap(
      (use) => this.rollout.moveOf(use, bumped.get(rootKey(use.dependency, use.root.root))) ?? [],
    );
    this.earlier = this.checkEarlierFiles();
  }

  plan(): Plan {
    const { project, reports, unreadable } = this.input;
    const findings = reports.flatMap((report) => report.findings).filter(({ rule }) => !isOwnRule(rule));
    const found = groupBy(findings, ({ rule }) => rule.upgrade.id);
    // Deleting a whole file is an ordinary change, and no sign that an upgrade is under way.
    const fixedInPlace = this.earlier?.fixed.filter(({ path }) => project.text(path) !== undefined) ?? [];
    const upgrades = [
      ...this.moves.flatMap((move) => move.upgrades),
      ...[...findings, ...fixedInPlace].map(({ rule }) => rule.upgrade),
    ];
    const steps = distinctUpgrades(upgrades).map((upgrade) =>
      this.stepOf(upgrade, found.get(upgrade.id) ?? [], fixedInPlace),
    );
    const rollout = [...groupBy(this.moves, ({ dependency }) => dependency.id).values()].flatMap((moves) => {
      const [{ dependency }] = moves;
      return this.rollout.ofDependency(dependency, moves).map((step) => ({ dependency, step }));
    });
    const skipped = [...unreadable, ...reports.flatMap((report) => report.skipped), ...(this.earlier?.skipped ?? [])];
    return { steps, rollout, uses: this.uses, skipped };
  }

  /** A fix can come before its bump, so the files at the ref are checked for every upgrade that is not deployed yet. */
  private checkEarlierFiles(): EarlierFiles | undefined {
    const { project, selection, directories } = this.input;
    const planned = new Set(this.moves.flatMap(({ upgrades }) => upgrades));
    const isWanted = (upgrade: Upgrade): boolean =>
      namesNothing(selection) || planned.has(upgrade) || (selection.upgrades ?? []).includes(upgrade.id);
    const due = this.uses.flatMap(({ dependency, root, path }) =>
      project
        .settings(path)
        .catalog.steps(dependency.id)
        .filter((upgrade) => isWanted(upgrade) && this.rollout.dueRoots(upgrade, [root]).length > 0),
    );
    return earlierFiles(this.files, directories, distinctUpgrades(due), selection);
  }

  private stepOf(upgrade: Upgrade, findings: readonly Finding[], fixedInPlace: readonly Finding[]): PlanStep {
    const { project, selection } = this.input;
    const { id } = upgrade;
    const isOfUpgrade = ({ rule }: Finding): boolean => rule.upgrade.id === id;
    const moves = this.moves.filter(({ upgrades }) => isAmong(upgrade, upgrades));
    const moving = moves.map(({ root }) => root);
    const withFindings = sortedRoots(findings.flatMap(({ roots }) => roots));
    const crossing = [...moves, ...this.shownByFindings(upgrade, withFindings, moving)];
    const isDue = this.dueTest(upgrade, crossing, fixedInPlace.filter(isOfUpgrade));
    const concernsDue = (finding: Finding): boolean =>
      isOfUpgrade(finding) && finding.roots.some(({ root }) => isDue(root));

    const fixed = this.earlier?.fixed.filter(concernsDue) ?? [];
    const paths = [...new Set([...moves, ...findings].map(({ path }) => path))];
    const goals = goalsFor(project, paths, { upgrades: [id], reach: selection.reach });
    const roots = sortedRoots([...moving, ...withFindings]);
    const inStep = new Set(roots.map(({ root }) => root));
    const manual = this.rollout.concerning(upgrade, upgrade.manual, crossing);
    const expect = this.rollout.concerning(upgrade, upgrade.expect, crossing);
    const met = [...upgrade.manual, ...upgrade.expect].filter((item) =>
      crossing.some(({ meets }) => meets(upgrade, item)),
    );
    return {
      upgrade,
      roots,
      findings,
      fixed,
      bumps: planBumps(project, goals).filter(({ root }) => inStep.has(root.root)),
      rollout: this.rollout.ofUpgrade(upgrade, crossing, [...findings, ...fixed]),
      ...this.runbookFor(upgrade, findings, this.earlier?.findings.filter(concernsDue) ?? [], fixed, isDue),
      manual,
      expect,
      otherItems: met.length - manual.length - expect.length,
    };
  }

  /** Where the version is unknown, only its findings show that a root has an upgrade before it, with all that lasts. */
  private shownByFindings(upgrade: Upgrade, roots: readonly RootVersion[], moving: readonly RootVersion[]): Crossing[] {
    const known = new Set(moving.map(({ root }) => root));
    const others = this.rollout.dueRoots(upgrade, roots).filter(({ root }) => !known.has(root));
    return others.map((root) => ({ root, meets: (_upgrade, { until }) => until === undefined }));
  }

  /** Tells the roots, of today or of the ref, that this change takes towards an upgrade which they have not deployed. */
  private dueTest(
    upgrade: Upgrade,
    crossing: readonly Crossing[],
    fixed: readonly Finding[],
  ): (root: string) => boolean {
    const { project, selection } = this.input;
    const { dependency } = upgrade;
    const prepared = sortedRoots(fixed.flatMap(({ roots }) => roots)).map(({ root }) =>
      rootVersion(project, dependency, root),
    );
    const roots = [...crossing.map(({ root }) => root), ...prepared];
    const due = new Set(this.rollout.dueRoots(upgrade, roots).map(({ root }) => root));
    return (root) => {
      if (due.size === 0 || due.has(root) || this.rootsToday.has(root)) return due.has(root);
      // A root that is gone today may only have been renamed.
      const former = selection.earlier?.versionOf(dependency, root);
      return former !== undefined && !hasReached(former, upgrade.version);
    };
  }

  /** It is built from the files at the ref, unless those of today show all that they do, and more. */
  private runbookFor(
    upgrade: Upgrade,
    findings: readonly Finding[],
    atRef: readonly Finding[],
    fixed: readonly Finding[],
    isDue: (root: string) => boolean,
  ): Pick<PlanStep, 'runbook' | 'notInRunbook'> {
    const { selection, display } = this.input;
    const needsRunbook = (finding: Finding): boolean =>
      finding.rule.recreate === true && findingRollout(finding, selection.earlier).length > 0;
    const covered = new Set(atRef.filter(needsRunbook).map(({ subject }) => subject));
    const added = findings.filter((finding) => needsRunbook(finding) && !covered.has(finding.subject));
    return this.earlier && covered.size > 0 && (added.length === 0 || fixed.some(needsRunbook))
      ? { runbook: runbookOf(upgrade, this.earlier, atRef, isDue, display), notInRunbook: added }
      : { runbook: runbookOf(upgrade, this.files, findings, isDue, display), notInRunbook: [] };
  }
}

/** A file that is there only because a selected root pulls it in does not bring its other roots into the plan. */
function selectedUses(all: readonly RootUse[], { reach }: Selection): RootUse[] {
  return [...groupBy(all, ({ dependency }) => dependency.id).values()].flatMap((uses) => {
    const selected = uses.filter(({ root }) => reach?.selects(root.root) ?? true);
    return selected.length > 0 ? selected : uses;
  });
}

function sortedRoots(roots: readonly RootVersion[]): RootVersion[] {
  return distinctRoots(roots).sort((a, b) => (a.root < b.root ? -1 : 1));
}
