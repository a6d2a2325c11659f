import type { FindingOutline } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import type { RootVersion } from '../engine/model/root-version';
import type { ManualItem, RolloutPhase, RolloutStep, Upgrade } from '../engine/model/rule';
import { releaseLabel, upgradeTitle } from './labels';
import { listSome } from './plain-text';
import { distinctUpgrades, isAmong, reasonToStop, type Move, type Rollout, type RolloutEntry } from './rollout';
import { stepHeading } from './rollout-steps';

const NAMED = 5;

/** Bumps and fixes, made or still to make, whose steps outside the files are wanted. */
export interface UpgradeWork<F extends FindingOutline> {
  readonly moves: readonly Move[];
  /** The upgrades that a bump goes through before its last one. */
  readonly passes: readonly Upgrade[];
  readonly fixed: readonly F[];
  readonly left: readonly F[];
}

/** What that work takes for one upgrade. */
export interface Stage<F extends FindingOutline> {
  readonly upgrade: Upgrade;
  readonly crossing: readonly RootVersion[];
  readonly entries: readonly RolloutEntry<F>[];
  readonly manual: readonly ManualItem[];
}

/** One step outside the files. Text is plain, with backticks around names. */
export interface Notice {
  /** "Before Google provider 5.0: Back up the state" */
  readonly heading: string;
  /** The heading without its time and release. */
  readonly title: string;
  readonly text: string;
  readonly when: RolloutPhase;
  /** Absent if any bump of the dependency takes it. */
  readonly upgrade?: Upgrade;
  /** It says that the upgrade must be deployed before the next one begins. */
  readonly isStop?: boolean;
}

export function stagesOf<F extends FindingOutline>(rollout: Rollout, work: UpgradeWork<F>): Stage<F>[] {
  const { moves, passes, fixed, left } = work;
  const upgrades = [...moves.flatMap((move) => move.upgrades), ...passes, ...fixed.map(({ rule }) => rule.upgrade)];
  return distinctUpgrades(upgrades).map((upgrade) => {
    const moving = moves.filter((move) => isAmong(upgrade, move.upgrades));
    const crossing = moving.map(({ root }) => root);
    const names = new Set(crossing.map(({ root }) => root));
    // A bump calls for a finding's steps whether or not the finding could be fixed.
    const crossed = left.filter(({ roots }) => roots.some(({ root }) => names.has(root)));
    const findings = [...fixed, ...crossed].filter(({ rule }) => rule.upgrade.id === upgrade.id);
    const entries = rollout.ofUpgrade(upgrade, moving, findings);
    return { upgrade, crossing, entries, manual: rollout.concerning(upgrade, upgrade.manual, moving) };
  });
}

/** What any bump takes, and then each upgrade's steps in order. */
export function noticesOf<F extends FindingOutline>(
  rollout: Rollout,
  { moves, passes }: UpgradeWork<F>,
  stages: readonly Stage<F>[],
): Notice[] {
  return [...dependencyNotices(rollout, moves), ...stages.flatMap((stage) => stageNotices(stage, passes))];
}

function notice(step: RolloutStep, release: string, text = step.text): Notice {
  const title = step.title.replace(/\.$/, '');
  return { heading: stepHeading(step, release), title, text: text.replace(/\s+/g, ' '), when: step.when };
}

function dependencyNotices(rollout: Rollout, moves: readonly Move[]): Notice[] {
  return [...groupBy(moves, ({ dependency }) => dependency.id).values()].flatMap((alike) => {
    const [{ dependency }] = alike;
    return rollout.ofDependency(dependency, alike).map((step) => notice(step, `the bump of ${dependency.title}`));
  });
}

function stageNotices({ upgrade, entries }: Stage<FindingOutline>, passes: readonly Upgrade[]): Notice[] {
  const release = upgradeTitle(upgrade);
  const steps = entries.map(({ step, findings }) => {
    const subjects = [...new Set(findings.map(({ subject }) => `\`${subject}\``))];
    const text = step.text + (subjects.length > 0 ? ` For ${listSome(subjects, NAMED)}.` : '');
    return { ...notice(step, release, text), upgrade };
  });
  // The files can take several steps at once, but what is deployed sometimes cannot.
  const text = isAmong(upgrade, passes) && reasonToStop(upgrade, entries)?.replace(/\s+/g, ' ');
  if (!text) return steps;
  const title = `Roll out ${releaseLabel(upgrade)} on the way`;
  return [...steps, { heading: `Roll out ${release} on the way`, title, text, when: 'before', upgrade, isStop: true }];
}
