import { groupBy } from '../model/group-by';
import type { Rule, Upgrade } from '../model/rule';
import { alternation } from '../text/escape';
import { TriggerIndex } from './trigger-index';

/** The rules of one dependency in one language. */
interface DependencyRules {
  readonly keywords: RegExp;
  readonly upgrades: readonly Upgrade[];
  index?: TriggerIndex;
}

/**
 * Keeps most files from ever being parsed. A dependency's keywords are tried first, such as `google`,
 * and its rules are not even read from disk until some text holds one.
 */
export class Prefilter {
  private readonly dependencies: DependencyRules[];
  /** The engine and then a language ask about the same text. */
  private latest: { readonly text: string; readonly rules: readonly Rule[] } | undefined;

  constructor(
    upgrades: readonly Upgrade[],
    private readonly language: string,
  ) {
    const relevant = upgrades.filter(({ keywords }) => language in keywords);
    this.dependencies = [...groupBy(relevant, ({ dependency }) => dependency.id).values()].map((steps) => ({
      keywords: new RegExp(alternation(withoutRedundant(steps.flatMap(({ keywords }) => keywords[language] ?? [])))),
      upgrades: steps,
    }));
  }

  get rules(): Rule[] {
    return this.dependencies.flatMap((dependency) => this.indexOf(dependency).rules);
  }

  /** Each matches a string of some rule's first group of triggers. */
  get patterns(): RegExp[] {
    return this.dependencies.map((dependency) => this.indexOf(dependency).pattern);
  }

  /** The rules whose triggers the text holds, in the catalog's order. */
  candidates(text: string): readonly Rule[] {
    if (text === this.latest?.text) return this.latest.rules;
    const rules = this.dependencies
      .filter(({ keywords }) => keywords.test(text))
      .flatMap((dependency) => this.indexOf(dependency).candidates(text));
    this.latest = { text, rules };
    return rules;
  }

  hasCandidate(text: string): boolean {
    return this.dependencies.some(
      (dependency) => dependency.keywords.test(text) && this.indexOf(dependency).hasCandidate(text),
    );
  }

  private indexOf(dependency: DependencyRules): TriggerIndex {
    dependency.index ??= new TriggerIndex(
      dependency.upgrades.flatMap(({ rules }) => rules.filter(({ language }) => language === this.language)),
    );
    return dependency.index;
  }
}

/** A keyword that contains another of them adds nothing: a text with `google_project` also holds `google`. */
export function withoutRedundant(keywords: readonly string[]): string[] {
  const distinct = [...new Set(keywords)];
  return distinct.filter((keyword) => !distinct.some((other) => other !== keyword && keyword.includes(other)));
}
