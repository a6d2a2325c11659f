import type { RolloutPhase, RolloutStep, Rule } from '../engine/model/rule';

const PHASE_WORDS: Readonly<Record<RolloutPhase, string>> = { before: 'Before', with: 'With', after: 'After' };

const RECREATE: readonly RolloutStep[] = [
  {
    when: 'before',
    title: 'Save and delete the objects that cannot be converted',
    text: 'Follow the runbook: a plain delete can destroy what an object manages.',
  },
  { when: 'after', title: 'Create those objects again', text: 'Use the fixed copies of what you saved.' },
];

/** What each finding of a rule takes besides the edit. */
export function ruleRollout({ rollout = [], recreate }: Rule): RolloutStep[] {
  return [...rollout, ...(recreate ? RECREATE : [])];
}

/** "Before ASO 2.4: Clear the stored beta versions" */
export function stepHeading({ when, title }: RolloutStep, release = 'the bump'): string {
  return `${PHASE_WORDS[when]} ${release}: ${title.replace(/\.$/, '')}`;
}
