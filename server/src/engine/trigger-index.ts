import type { Rule } from './rule';

/** A string that rules look for. Rules share it, so a text is searched for it only once. */
interface Trigger {
  readonly string: string;
  /** The number of the text that `held` speaks of. */
  text: number;
  held: boolean;
}

interface Entry {
  readonly rule: Rule;
  readonly position: number;
  /** The groups after the first, once a text has come that far. */
  others: readonly (readonly Trigger[])[] | undefined;
  /** The number of the last text that it was tried on. */
  text: number;
}

/** Tells in one pass over a text which rules could match it. */
export class TriggerIndex {
  /** Matches a string of any rule's first group of triggers. */
  readonly pattern: RegExp;
  private readonly byTrigger = new Map<string, Entry[]>();
  private readonly byMatch = new Map<string, readonly Entry[]>();
  private readonly triggers = new Map<string, Trigger>();
  private text = 0;

  constructor(readonly rules: readonly Rule[]) {
    rules.forEach((rule, position) => {
      const entry: Entry = { rule, position, others: undefined, text: 0 };
      for (const trigger of rule.triggers[0] ?? []) {
        const sharing = this.byTrigger.get(trigger);
        if (sharing) sharing.push(entry);
        else this.byTrigger.set(trigger, [entry]);
      }
    });
    const longestFirst = [...this.byTrigger.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(alternation(longestFirst), 'g');
  }

  /** The rules whose triggers the text holds, in the catalog's order. */
  candidates(text: string): Rule[] {
    this.text++;
    const matches = new Set<string>();
    const found: Entry[] = [];
    this.pattern.lastIndex = 0;
    for (let match = this.pattern.exec(text); match; match = this.pattern.exec(text)) {
      // One trigger can begin inside another.
      this.pattern.lastIndex = match.index + 1;
      if (matches.has(match[0])) continue;
      matches.add(match[0]);
      this.entriesFor(match[0]).forEach((entry) => {
        if (entry.text !== this.text && this.holdsOthers(text, entry)) found.push(entry);
        entry.text = this.text;
      });
    }
    return found.sort((a, b) => a.position - b.position).map(({ rule }) => rule);
  }

  private holdsOthers(text: string, entry: Entry): boolean {
    entry.others ??= entry.rule.triggers.slice(1).map((group) => group.map((string) => this.trigger(string)));
    return entry.others.every((group) =>
      group.some((trigger) => {
        if (trigger.text !== this.text) trigger.held = text.includes(trigger.string);
        trigger.text = this.text;
        return trigger.held;
      }),
    );
  }

  private trigger(string: string): Trigger {
    let trigger = this.triggers.get(string);
    if (!trigger) this.triggers.set(string, (trigger = { string, text: 0, held: false }));
    return trigger;
  }

  /** The pattern yields only the longest trigger at an offset, which hides those that are its prefixes. */
  private entriesFor(match: string): readonly Entry[] {
    let entries = this.byMatch.get(match);
    if (!entries) {
      entries = [];
      for (let length = match.length; length > 0; length--) {
        const sharing = this.byTrigger.get(match.slice(0, length));
        if (sharing) entries = entries.concat(sharing);
      }
      this.byMatch.set(match, entries);
    }
    return entries;
  }
}

/** The source of a pattern that matches any of the strings, the first by preference. */
export function alternation(strings: readonly string[]): string {
  return strings.map((string) => string.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
}
