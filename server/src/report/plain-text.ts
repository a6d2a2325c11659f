/** Controls, lone surrogates, line separators and direction marks. Spelt out, since `\p{…}` is slow to compile. */
// eslint-disable-next-line no-control-regex -- Finding them is the point.
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that cannot move a terminal's cursor or reorder what is shown, whatever a user's file held. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character === '\t') return character;
    return character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join('\n');
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a, b and 3 more" */
export function listSome(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}
