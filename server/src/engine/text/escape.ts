/** The source of a regular expression that matches exactly this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The source of a regular expression that matches any of the texts, the first by preference. */
export function alternation(texts: readonly string[]): string {
  return texts.map(escapeRegExp).join('|') || '(?!)';
}

/** Text in LSP snippet syntax. The first use of each placeholder, such as `<name>`, becomes a tab stop. */
export function snippet(text: string, placeholders: readonly string[] = []): string {
  const escape = (plain: string): string => plain.replace(/[\\$}]/g, '\\$&');
  return placeholders
    .map(escape)
    .reduce((result, word, index) => result.replace(word, () => `\${${index + 1}:${word}}`), escape(text));
}
