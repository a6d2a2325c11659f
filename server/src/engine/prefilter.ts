import type { Pack } from './catalog';
import { groupBy } from './group-by';
import type { Rule, Upgrade } from './rule';
import { alternation, TriggerIndex } from './trigger-index';

interface Section {
  readonly admits: (text: string) => boolean;
  readonly upgrades: readonly Upgrade[];
  index?: TriggerIndex;
}

/**
 * Keeps most files from ever being parsed. A dependency's gates are tried first, such as `google`,
 * and its rules are not even loaded until some text holds one.
 */
export class Prefilter {
  private readonly sections: Section[];
  /** The engine and then a language ask about the same text. */
  private latest: { readonly text: string; readonly rules: readonly Rule[] } | undefined;

  constructor(
    upgrades: readonly Upgrade[],
    private readonly language: string,
  ) {
    const relevant = upgrades.filter(({ gates }) => language in gates);
    this.sections = [...groupBy(relevant, ({ dependency }) => dependency.id).values()].map((steps) => ({
      admits: anyOf(fewest(steps.flatMap(({ gates }) => gates[language] ?? []))),
      upgrades: steps,
    }));
  }

  get rules(): Rule[] {
    return this.sections.flatMap((section) => this.indexOf(section).rules);
  }

  /** Each matches a string of some rule's first group of triggers. */
  get patterns(): RegExp[] {
    return this.sections.map((section) => this.indexOf(section).pattern);
  }

  /** Whether a text passes any gate. */
  admits(text: string): boolean {
    return this.sections.some((section) => section.admits(text));
  }

  /** The rules whose triggers the text holds, in the catalog's order. */
  candidates(text: string): readonly Rule[] {
    if (text === this.latest?.text) return this.latest.rules;
    let rules: Rule[] = [];
    for (const section of this.sections) {
      if (section.admits(text)) rules = rules.concat(this.indexOf(section).candidates(text));
    }
    this.latest = { text, rules };
    return rules;
  }

  private indexOf(section: Section): TriggerIndex {
    section.index ??= new TriggerIndex(
      section.upgrades.flatMap(({ rules }) => rules.filter(({ language }) => language === this.language)),
    );
    return section.index;
  }
}

/** A rule's gate is a name of its dependency if a whole group of its triggers holds that, and else its first group. */
export function gatesOf({ dependency, rules }: Pack): Upgrade['gates'] {
  const names = [...dependency.sources, dependency.id];
  const gate = ({ triggers }: Pack['rules'][number]): readonly string[] => {
    const shared = names.find((name) => triggers.some((group) => group.every((trigger) => trigger.includes(name))));
    return shared === undefined ? (triggers[0] ?? []) : [shared];
  };
  const byLanguage = groupBy(rules, ({ language }) => language);
  return Object.fromEntries([...byLanguage].map(([language, all]) => [language, fewest(all.flatMap(gate))]));
}

/** A string that contains another of them adds nothing. */
function fewest(strings: readonly string[]): string[] {
  const distinct = [...new Set(strings)];
  return distinct.filter((string) => !distinct.some((other) => other !== string && string.includes(other)));
}

/** One search for a pattern costs about as much as this many for a plain string. */
const MANY = 4;

function anyOf(strings: readonly string[]): (text: string) => boolean {
  if (strings.length < MANY) return (text) => strings.some((string) => text.includes(string));
  const pattern = new RegExp(alternation(strings));
  return (text) => pattern.test(text);
}
