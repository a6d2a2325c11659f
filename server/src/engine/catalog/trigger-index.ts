import { groupBy } from '../model/group-by';
import type { Rule } from '../model/rule';
import { alternation } from '../text/escape';

/** Tells in one pass over a text which rules could match it. */
export class TriggerIndex {
  /** Matches a string of any rule's first group of triggers, the longest by preference. */
  readonly pattern: RegExp;
  private readonly byFirstTrigger: ReadonlyMap<string, readonly { readonly position: number }[]>;
  private readonly byMatch = new Map<string, readonly number[]>();

  constructor(readonly rules: readonly Rule[]) {
    const entries = rules.flatMap(({ triggers: [first = []] }, position) =>
      first.map((trigger) => ({ trigger, position })),
    );
    this.byFirstTrigger = groupBy(entries, ({ trigger }) => trigger);
    this.pattern = new RegExp(alternation([...this.byFirstTrigger.keys()].sort((a, b) => b.length - a.length)), 'g');
  }

  /** The rules whose triggers the text holds, in the catalog's order. */
  candidates(text: string): Rule[] {
    const holdsOtherTriggers = otherTriggersTest(text);
    return [...this.firstTriggered(text)]
      .filter((position) => holdsOtherTriggers(this.rules[position]))
      .sort((a, b) => a - b)
      .flatMap((position) => this.rules[position] ?? []);
  }

  hasCandidate(text: string): boolean {
    const holdsOtherTriggers = otherTriggersTest(text);
    return [...this.firstTriggered(text)].some((position) => holdsOtherTriggers(this.rules[position]));
  }

  /** The positions of the rules whose first group of triggers the text holds. */
  private firstTriggered(text: string): Set<number> {
    const matches = new Set<string>();
    this.pattern.lastIndex = 0;
    for (let match = this.pattern.exec(text); match; match = this.pattern.exec(text)) {
      matches.add(match[0]);
      // One trigger can begin inside another.
      this.pattern.lastIndex = match.index + 1;
    }
    const positions = new Set<number>();
    for (const match of matches) for (const position of this.positionsFor(match)) positions.add(position);
    return positions;
  }

  /** A match of `google_project_iam` is also one of `google_project`, which the pattern does not report. */
  private positionsFor(match: string): readonly number[] {
    let positions = this.byMatch.get(match);
    if (!positions) {
      const prefixes = [...this.byFirstTrigger].filter(([trigger]) => match.startsWith(trigger));
      positions = prefixes.flatMap(([, entries]) => entries.map(({ position }) => position));
      this.byMatch.set(match, positions);
    }
    return positions;
  }
}

/** Tells whether a text holds a string of each of a rule's later groups. Many rules share one, which is searched once. */
function otherTriggersTest(text: string): (rule: Rule | undefined) => boolean {
  const searched = new Map<string, boolean>();
  const isInText = (trigger: string): boolean => {
    let isFound = searched.get(trigger);
    if (isFound === undefined) searched.set(trigger, (isFound = text.includes(trigger)));
    return isFound;
  };
  return (rule) => rule?.triggers.every((group, index) => index === 0 || group.some(isInText)) === true;
}
