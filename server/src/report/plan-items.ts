import type { ManualItem } from '../engine/model/rule';
import { escapeRegExp } from '../engine/text/escape';

/** Finds a name as a whole word, so that `google_project` is not found in `google_project_service`. */
function patternOf(name: string): RegExp {
  const start = /^\w/.test(name) ? '\\b' : '';
  const end = /\w$/.test(name) ? '\\b' : '';
  return new RegExp(start + escapeRegExp(name.replace(/\*$/, '')) + end);
}

/** The items that concern some files: those with no condition, and those with a name that one of the texts holds. */
export function itemsConcerning<Item extends ManualItem>(items: readonly Item[], texts: Iterable<string>): Item[] {
  const missing = new Map(items.flatMap((item) => (item.ifPresent ? [[item, item.ifPresent.map(patternOf)]] : [])));
  for (const text of missing.size > 0 ? texts : []) {
    for (const [item, patterns] of missing) if (patterns.some((pattern) => pattern.test(text))) missing.delete(item);
  }
  return items.filter((item) => !missing.has(item));
}
