import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const DIST = join(__dirname, '../../dist');

function wordsOf(text: string): string[] {
  return text.replace(/\]\([^)]*\)|&emsp;/g, ' ').match(/[A-Za-z0-9]+/g) ?? [];
}

/** The copy of an upgrade's guide that the build shipped, if it could get one. */
export function shippedGuide(upgrade: string): string | undefined {
  const { heads: packs } = JSON.parse(readFileSync(join(DIST, 'packs/index.json'), 'utf8'));
  try {
    return readFileSync(join(DIST, 'guides', packs.find(({ id }) => id === upgrade).guide.file), 'utf8');
  } catch {
    return undefined;
  }
}

/** Whether a quote holds, word for word, a line of the guide that mentions a name. */
export function quotesGuide(quote: string, guide: string, name: string): boolean {
  const quoted = wordsOf(quote).join(' ');
  return guide
    .split('\n')
    .filter((line) => line.toLowerCase().includes(name.toLowerCase()))
    .map(wordsOf)
    .some((words) => words.length >= 3 && quoted.includes(words.join(' ')));
}
