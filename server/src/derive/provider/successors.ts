import type { Field, Fields } from './provider-schema';

/** A guess, so any fix built on it is for review. */
export interface Successor {
  /** From the block that held the old field, or a type's name. */
  readonly path: readonly string[];
}

const LEAST_LIKENESS = 0.5;
/** Words that are often added to or dropped from a name without a change of meaning. */
const FILLER = new Set(['enable', 'enabled', 'is', 'use']);

function wordsOf(name: string): Set<string> {
  const words = name.split('_').filter((word) => !FILLER.has(word));
  return new Set(words.map((word) => word.replace(/s$/, '')));
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

function sameType(a: Field, b: Field): boolean {
  const isSequence = ({ collection }: Field): boolean => collection === 'list' || collection === 'set';
  const collections = a.collection === b.collection || (isSequence(a) && isSequence(b));
  const members = a.fields.size === 0 || overlap(new Set(a.fields.keys()), new Set(b.fields.keys())) >= LEAST_LIKENESS;
  return a.form === b.form && a.element === b.element && collections && members && (b.writable || !a.writable);
}

/** The one candidate that is clearly the best. */
function best<T>(candidates: readonly T[], score: (candidate: T) => number): T | undefined {
  const [first, second] = candidates
    .map((candidate) => ({ candidate, score: score(candidate) }))
    .sort((a, b) => b.score - a.score);
  return first && first.score >= LEAST_LIKENESS && first.score > (second?.score ?? 0) ? first.candidate : undefined;
}

/**
 * Looks beside the removed field and one block down. Providers usually ship the new name a release early, so a
 * field that was there already also counts, but only on strong evidence.
 */
export function likelySuccessor(name: string, old: Fields, now: Fields): Successor | undefined {
  const removed = old.get(name);
  if (!removed) return undefined;
  const places = [...now].flatMap(([sibling, field]) => {
    const isSingleBlock = field.form === 'block' && (field.most === 1 || field.collection === 'single');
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
  const found = best(
    places.filter(({ field }) => sameType(removed, field)),
    ({ path, field, isNew }) => {
      const likeness = Math.max(overlap(words, wordsOf(path.at(-1) ?? '')), overlap(words, wordsOf(path.join('_'))));
      const sameDescription = removed.description !== '' && removed.description === field.description;
      if (isNew) return likeness + Number(sameDescription);
      return likeness === 1 || sameDescription ? likeness + Number(sameDescription) / 2 : 0;
    },
  );
  return found && { path: found.path };
}

export function likelyType(type: string, fields: Fields, types: ReadonlyMap<string, Fields>): Successor | undefined {
  const [words, names] = [wordsOf(type), new Set(fields.keys())];
  const found = best([...types], ([other, otherFields]) =>
    Math.min(overlap(words, wordsOf(other)), overlap(names, new Set(otherFields.keys())) - 0.3),
  );
  return found && { path: [found[0]] };
}
