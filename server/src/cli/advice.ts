import { compareUpgrades } from '../engine/catalog/catalog';
import { isOwnRule } from '../engine/catalog/own-rules';
import { firstFix, type Finding } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import { effortOf, fixCommand, type Effort } from '../report/labels';
import { count } from '../report/plain-text';

export interface Invocation {
  /** The paths as the user gave them. */
  readonly paths: readonly string[];
  /** Whether a plain `fix` would see the same findings. If not, the follow-up names their upgrades. */
  readonly plain: boolean;
}

/** What is left by the effort that it takes, each with the command that would take it. */
export function advice(findings: readonly Finding[], { paths, plain }: Invocation): string[] {
  const command = (group: readonly Finding[], ...flags: string[]): string => {
    const upgrades = plain && !flags.includes('--bump') ? [] : new Set(group.map(({ rule }) => rule.upgrade));
    const named = [...upgrades].sort(compareUpgrades).map(({ id }) => id);
    return fixCommand(paths, named, flags);
  };
  const byEffort = groupBy(
    findings.filter(
      (finding) => !isOwnRule(finding.rule) && (finding.impact !== 'note' || effortOf(finding) !== 'hand'),
    ),
    effortOf,
  );
  const of = (effort: Effort): Finding[] => byEffort.get(effort) ?? [];
  const byDependency = (group: Finding[]): Finding[][] => [
    ...groupBy(group, ({ rule }) => rule.upgrade.dependency.id).values(),
  ];
  const validNow = (finding: Finding): boolean => firstFix(finding, 'review') !== undefined;
  const reviewNow = of('review').filter(validNow);
  const reviewLater = of('review').filter((finding) => !validNow(finding));

  const line = (group: readonly Finding[], singular: string, plural: string, ...flags: string[]): string[] =>
    group.length === 0 ? [] : [`${count(group.length, singular, plural)}: ${command(group, ...flags)}`];
  return [
    ...line(of('now'), 'has a safe fix', 'have a safe fix'),
    ...byDependency(of('bump')).flatMap((group) => line(group, 'needs the bump', 'need the bump', '--bump')),
    ...line(reviewNow, 'has a fix to review', 'have a fix to review', '--review'),
    ...byDependency(reviewLater).flatMap((group) =>
      line(group, 'needs review and the bump', 'need review and the bump', '--bump', '--review'),
    ),
    ...byHand(of('hand')),
    ...unknownVersions([...of('bump'), ...reviewLater]),
  ];
}

/** A module with no version may not need the bump at all. */
function unknownVersions(waiting: readonly Finding[]): string[] {
  const unknown = waiting.filter(({ module }) => module.minimum === undefined);
  return [...groupBy(unknown, ({ rule }) => rule.upgrade.dependency.id)].map(
    ([id, [{ rule }]]) =>
      `Some fixes wait because nothing says which version of ${rule.upgrade.dependency.title} is in use. ` +
      `State it in breakwater.yaml, as \`versions: { ${id}: VERSION }\`.`,
  );
}

function byHand(findings: readonly Finding[]): string[] {
  const [rule, other] = new Set(findings.map(({ rule }) => rule.id));
  if (rule === undefined) return [];
  const explain = other === undefined ? rule : 'RULE says how';
  return [`${count(findings.length, 'needs', 'need')} an edit by hand: breakwater explain ${explain}`];
}
