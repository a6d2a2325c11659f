import { distance } from 'fastest-levenshtein';

/** A sentence that names what a misspelt word most likely meant, to append to an error. Empty if nothing is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const [nearest] = [...candidates]
    .map((candidate) => ({ candidate, apart: candidate.endsWith(`/${word}`) ? 0 : distance(word, candidate) }))
    .filter(({ apart }) => apart <= Math.max(2, word.length / 4))
    .sort((a, b) => a.apart - b.apart);
  return nearest ? ` Did you mean ${nearest.candidate}?` : '';
}
