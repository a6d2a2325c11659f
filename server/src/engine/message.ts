import type { Rule } from './rule';
import { shortVersion } from './version';

/** A hit's or rule's sentence, with what every finding of the rule must also say. */
export function fullMessage(rule: Rule, sentence: string = rule.message): string {
  const { noun } = rule.upgrade.dependency;
  const undone = rule.until ? ` This no longer applies from ${noun} ${shortVersion(rule.until)}.` : '';
  const labels = Object.entries(rule.labels).map(([name, value]) => `${name}: ${value}`);
  return `${sentence}${undone}${labels.length > 0 ? ` (${labels.join('; ')})` : ''}`;
}
