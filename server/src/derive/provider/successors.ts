import type { Field, Fields } from './provider-schema';

/** Guesses where a removed field or type has gone. Any fix that is built on a guess needs review. */

const LEAST_LIKENESS = 0.5;
/** Words that are often added to or dropped from a name without a change of meaning. */
const FILLER = new Set(['enable', 'enabled', 'is', 'use']);

function wordsOf(name: string): Set<string> {
  const words = name.split('_').filter((word) => !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/s$/, '')));
}

function shareInCommon(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

function sameType(a: Field, b: Field): boolean {
  const isSequence = ({ collection }: Field): boolean => collection === 'list' || collection === 'set';
  const collections = a.collection === b.collection || (isSequence(a) && isSequence(b));
  const members =
    a.fields.size === 0 || shareInCommon(new Set(a.fields.keys()), new Set(b.fields.keys())) >= LEAST_LIKENESS;
  return a.form === b.form && a.element === b.element && collections && members && (b.writable || !a.writable);
}

/** The one candidate that is clearly the best. */
function clearWinner<T>(candidates: readonly T[], score: (candidate: T) => number): T | undefined {
  const [first, second] = candidates
    .map((candidate) => ({ candidate, score: score(candidate) }))
    .sort((a, b) => b.score - a.score);
  return first && first.score >= LEAST_LIKENESS && first.score > (second?.score ?? 0) ? first.candidate : undefined;
}

/**
 * Looks beside the removed field and one block down. Providers usually ship the new name a release early, so a
 * field that was there already also counts, but only on strong evidence. The path starts at the field's own block.
 */
export function likelySuccessor(name: string, old: Fields, now: Fields): string[] | undefined {
  const removed = old.get(name);
  if (!removed) return undefined;
  const places = [...now].flatMap(([sibling, field]) => {
    const isSingleBlock = field.form === 'block' && (field.maxItems === 1 || field.collection === 'single');
    const inside = isSingleBlock && sibling !== 'timeouts' && removed.form === 'attribute' ? [...field.fields] : [];
    return [
      { path: [sibling], field, isNew: !old.has(sibling) },
      ...inside.map(([child, nested]) => ({
        path: [sibling, child],
        field: nested,
        isNew: !old.get(sibling)?.fields.has(child),
      })),
    ];
  });

  const words = wordsOf(name);
  const found = clearWinner(
    places.filter(({ field }) => sameType(removed, field)),
    ({ path, field, isNew }) => {
      const likeness = Math.max(
        shareInCommon(words, wordsOf(path.at(-1) ?? '')),
        shareInCommon(words, wordsOf(path.join('_'))),
      );
      const sameDescription = removed.description !== '' && removed.description === field.description;
      if (isNew) return likeness + Number(sameDescription);
      return likeness === 1 || sameDescription ? likeness + Number(sameDescription) / 2 : 0;
    },
  );
  return found?.path;
}

export function likelyType(type: string, fields: Fields, types: ReadonlyMap<string, Fields>): string[] | undefined {
  const [words, names] = [wordsOf(type), new Set(fields.keys())];
  const found = clearWinner([...types], ([other, otherFields]) =>
    Math.min(shareInCommon(words, wordsOf(other)), shareInCommon(names, new Set(otherFields.keys())) - 0.3),
  );
  return found && [found[0]];
}
