import {
  firstFix,
  isChangedDefault,
  type Finding,
  type FindingOutline,
  type OfferedFix,
} from '../../engine/model/finding';
import type { Choices, FixRequest, Preference, Scope } from '../../protocol';
import { targetOf } from '../view/root-status';

/** Which whole fixes the user has picked. */

export const ANSWERS: Readonly<Record<Preference, string>> = {
  old: 'Keep the old behaviour',
  new: 'Accept the new default',
};

/** The parts of a preview that have boxes. */
export type Group = 'safe' | 'default' | 'review';

/**
 * The key of a group's box, of a rule's within it, or of one finding's. Each starts with the key above it. A finding
 * goes by its subject, which stays the same while the fixes before it move it.
 */
export function keyOf(group: Group, rule?: string, finding?: Pick<FindingOutline, 'path' | 'subject'>): string {
  return [group, rule, finding && `${finding.path} ${finding.subject}`]
    .map((part) => (part ? `${part}\n` : ''))
    .join('');
}

export class Chooser {
  /** By key, each finding that has a box, as the fix loop first met it. */
  readonly offered = new Map<string, Finding>();

  constructor(readonly choices: Choices) {}

  /** Undefined if the finding has no fix that is valid once this run's bump is made. */
  groupOf(finding: Finding): Group | undefined {
    // Once the new default is preferred, the finding may have no fix at all.
    if (this.choices.prefer?.[finding.rule.id]) return 'default';
    const fix = firstFix(finding, 'safe', 'review');
    if (!fix) return undefined;
    return isChangedDefault(finding) ? 'default' : fix.safety;
  }

  fixOf(finding: Finding): OfferedFix | undefined {
    const [group, fix] = [this.groupOf(finding), firstFix(finding, 'safe', 'review')];
    if (!group || !fix) return undefined;
    const { ticks = {}, prefer = {} } = this.choices;
    const { id } = finding.rule;
    const ticked = ticks[keyOf(group, id, finding)] ?? ticks[keyOf(group, id)] ?? ticks[keyOf(group)];
    return (ticked ?? (fix.safety === 'safe' || prefer[id] !== undefined)) ? fix : undefined;
  }

  /** What the fix loop asks of each finding, in each pass. */
  choose(finding: Finding): OfferedFix | undefined {
    const key = this.keyOf(finding);
    if (key !== undefined && !this.offered.has(key)) this.offered.set(key, finding);
    return this.fixOf(finding);
  }

  keyOf(finding: Finding): string | undefined {
    const group = this.groupOf(finding);
    return group && keyOf(group, finding.rule.id, finding);
  }
}

/** The choices that add one fix to review, and no other, to the safe ones. */
export function choicesFor(finding: Finding, fix: OfferedFix): Choices {
  if (fix.safety === 'safe') return {};
  const { id } = finding.rule;
  if (!isChangedDefault(finding)) return { ticks: { [keyOf('review', id, finding)]: true } };
  return {
    ticks: { [keyOf('default', id)]: false, [keyOf('default', id, finding)]: true },
    prefer: { [id]: fix.restoresDefault ? 'old' : 'new' },
  };
}

/** One answer for all the findings of a changed default. If its fix needs the bump, that comes with it. */
export function answerRequest(
  scope: Scope,
  findings: readonly [FindingOutline, ...FindingOutline[]],
  prefer: Preference,
): FixRequest {
  const [{ rule }] = findings;
  const choices = { prefer: { [rule.id]: prefer } };
  const fixes = findings
    .flatMap((finding) => finding.fixes)
    .filter((fix) => (fix.restoresDefault ? 'old' : 'new') === prefer);
  const waits = fixes.length > 0 && !firstFix({ fixes }, 'safe', 'review');
  return waits ? { scope, target: targetOf(rule.upgrade), choices } : { scope: { ...scope, rule: rule.id }, choices };
}
