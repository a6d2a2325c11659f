/** One word for a POSIX shell, whatever the text holds. */
export function shellQuote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  // A raw control character would act on the terminal that prints the command, so those are spelt out.
  if (/[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(word)) {
    const spell = (character: string): string =>
      [...new TextEncoder().encode(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
    return `$'${word.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\\']/gu, spell)}'`;
  }
  return `'${word.replaceAll("'", `'\\''`)}'`;
}

export function shellLine(words: readonly string[]): string {
  return words.map(shellQuote).join(' ');
}
