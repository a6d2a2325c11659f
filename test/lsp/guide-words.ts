import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const DIST = join(__dirname, '../../dist');

function wordsOf(text: string): string[] {
  return text.replace(/\]\([^)]*\)|&emsp;/g, ' ').match(/[A-Za-z0-9]+/g) ?? [];
}

/** Upstream's words on an upgrade, if the build could get them: its guide, or the excerpts of its source. */
export function shippedGuide(upgrade: string): string | undefined {
  const built = (name: string) => JSON.parse(readFileSync(join(DIST, `packs/${name}.json`), 'utf8'));
  const { file } = built('index').heads.find(({ id }) => id === upgrade).guide;
  if (file)
    return existsSync(join(DIST, 'guides', file)) ? readFileSync(join(DIST, 'guides', file), 'utf8') : undefined;
  const excerpts = built(upgrade).rules.flatMap(({ guide }) => guide?.excerpt?.text ?? []);
  return excerpts.join('\n') || undefined;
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
