import type { Rule } from './rule';

/** Tells in one pass over a text which rules could match it. */
export class TriggerIndex {
  /** Matches a string of any rule's first group of triggers. */
  readonly pattern: RegExp;
  private readonly byTrigger = new Map<string, Rule[]>();
  private readonly byMatch = new Map<string, readonly Rule[]>();
  private readonly order: ReadonlyMap<Rule, number>;

  constructor(readonly rules: readonly Rule[]) {
    this.order = new Map(rules.map((rule, index) => [rule, index]));
    for (const rule of rules) {
      for (const trigger of rule.triggers[0] ?? []) {
        const sharing = this.byTrigger.get(trigger);
        if (sharing) sharing.push(rule);
        else this.byTrigger.set(trigger, [rule]);
      }
    }
    const longestFirst = [...this.byTrigger.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(alternation(longestFirst), 'g');
  }

  /** The rules whose triggers the text holds, in the catalog's order. */
  candidates(text: string): Rule[] {
    const matches = new Set<string>();
    this.pattern.lastIndex = 0;
    for (let match = this.pattern.exec(text); match; match = this.pattern.exec(text)) {
      matches.add(match[0]);
      // One trigger can begin inside another.
      this.pattern.lastIndex = match.index + 1;
    }
    if (matches.size === 0) return [];

    const held = new Map<string, boolean>();
    const holds = (trigger: string): boolean => {
      if (!held.has(trigger)) held.set(trigger, text.includes(trigger));
      return held.get(trigger) === true;
    };
    return [...new Set([...matches].flatMap((match) => this.rulesFor(match)))]
      .filter((rule) => rule.triggers.every((group, index) => index === 0 || group.some(holds)))
      .sort((a, b) => (this.order.get(a) ?? 0) - (this.order.get(b) ?? 0));
  }

  /** The pattern yields only the longest trigger at an offset, which hides those that are its prefixes. */
  private rulesFor(match: string): readonly Rule[] {
    let rules = this.byMatch.get(match);
    if (!rules) {
      rules = [...this.byTrigger].flatMap(([trigger, sharing]) => (match.startsWith(trigger) ? sharing : []));
      this.byMatch.set(match, rules);
    }
    return rules;
  }
}

/** The source of a pattern that matches any of the strings, the first by preference. */
export function alternation(strings: readonly string[]): string {
  return strings.map((string) => string.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
}
