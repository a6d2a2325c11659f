import type { Scalar } from './tree';

const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** The value of the text between two quotes, which holds no interpolation. */
export function decodeQuoted(raw: string): string {
  return raw.replace(/\\(u\w{4}|U\w{8}|.)|([$%])\2\{/g, (written, escape?: string) => {
    if (escape === undefined) return written.slice(1);
    if (escape.length === 1) return ESCAPED[escape] ?? escape;
    const code = parseInt(escape.slice(1), 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : written;
  });
}

/** The value of a heredoc's or a JSON string's text, where only `$${` and `%%{` are escapes. */
export function decodeSigils(raw: string): string {
  return raw.replace(/([$%])\1\{/g, '$1{');
}

/** The text of a `<<-` heredoc. Lines that are blank stay as they are. */
export function withoutSharedIndent(text: string): string {
  const indents = text.match(/(?<=^|\n)[^\S\n]*(?=\S)/g) ?? [];
  const shared = indents.reduce((least, indent) => Math.min(least, indent.length), Infinity);
  return text.replace(/(?<=^|\n)[^\S\n]+(?=\S)/g, (indent) => indent.slice(shared));
}

/** A value as it is written in either syntax. */
export function writeScalar(value: Scalar): string {
  return JSON.stringify(value)
    .replace(/([$%])\{/g, '$1$1{')
    .replace(/\\(.)/g, (written, escape) => (escape === 'b' ? '\\u0008' : escape === 'f' ? '\\u000c' : written));
}
