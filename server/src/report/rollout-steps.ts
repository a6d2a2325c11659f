import type { History } from '../engine/check/selection';
import type { FindingOutline } from '../engine/model/finding';
import { hasReached, reachedVersion, type RootVersion } from '../engine/model/root-version';
import {
  ROLLOUT_PHASES,
  type Dependency,
  type DependencyRolloutStep,
  type RolloutPhase,
  type RolloutStep,
  type Rule,
} from '../engine/model/rule';
import { startOfSeries } from '../engine/model/version';

/** Which rollout steps a rule, a finding or a dependency calls for. */

const PHASE_WORDS: Readonly<Record<RolloutPhase, string>> = { before: 'Before', with: 'With', after: 'After' };

const RECREATE: readonly RolloutStep[] = [
  {
    when: 'before',
    title: 'Save and delete the objects that cannot be converted',
    text: 'Follow the runbook: a plain delete can destroy what an object manages.',
  },
  { when: 'after', title: 'Create those objects again', text: 'Use the fixed copies of what you saved.' },
];

const DEPLOY_FIRST: RolloutStep = {
  when: 'before',
  title: 'Deploy the fixed files',
  text: 'Do that by itself, on an earlier release that accepts them. Afterwards, what is deployed in the old form may block every update.',
};

/** What each finding of a rule takes besides the edit. */
export function ruleRollout({ rollout = [], recreate }: Rule): RolloutStep[] {
  return [...rollout, ...(recreate ? RECREATE : [])];
}

/** A finding's steps in order. It has none once all of its roots have long been past the change. */
export function findingRollout(finding: FindingOutline, history: History | undefined): RolloutStep[] {
  const { rule, fixes, roots } = finding;
  const steps = [...(fixes.some(({ deployFirst }) => deployFirst) ? [DEPLOY_FIRST] : []), ...ruleRollout(rule)];
  const isDue = (root: RootVersion): boolean => isDueFor(rule.since, rule.upgrade.dependency, root, history);
  return steps.length > 0 && roots.some(isDue) ? steps.sort(comparePhases) : [];
}

/** Whether a root may not be deployed on a release yet. A pin that was raised since the git ref is not deployed. */
export function isDueFor(
  release: string,
  dependency: Dependency,
  root: RootVersion,
  history: History | undefined,
): boolean {
  return !hasReached(root, release) || !hasReached(deployedVersion(dependency, root, history), release);
}

/** The root as it was at the git ref, if its version was known there. */
export function deployedVersion(dependency: Dependency, root: RootVersion, history: History | undefined): RootVersion {
  const earlier = history?.versionOf(dependency, root.root);
  return earlier && reachedVersion(earlier) !== undefined ? earlier : root;
}

/** Whether a step concerns a move between two versions. From an unknown version, any release may be passed over. */
export function concernsMove({ ifSkipping }: DependencyRolloutStep, from: string | undefined, to: string): boolean {
  if (ifSkipping === undefined || from === undefined) return true;
  const numbersOf = (version: string): number[] => startOfSeries(version).split('.', 2).map(Number);
  const [fromMajor = 0, fromMinor = 0] = numbersOf(from);
  const [toMajor = 0, toMinor = 0] = numbersOf(to);
  if (toMajor - fromMajor > 1) return true;
  return ifSkipping === 'minor' && (toMajor === fromMajor ? toMinor - fromMinor > 1 : toMinor > 0);
}

export function comparePhases(a: RolloutStep, b: RolloutStep): number {
  return ROLLOUT_PHASES.indexOf(a.when) - ROLLOUT_PHASES.indexOf(b.when);
}

/** "Before the bump: Clear the stored beta versions" */
export function stepHeading({ when, title }: RolloutStep, release = 'the bump'): string {
  return `${PHASE_WORDS[when]} ${release}: ${title.replace(/\.$/, '')}`;
}
