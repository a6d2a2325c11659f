/** A file is UTF-8, unless its byte order mark says UTF-16. */

const MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' } as const;
type Encoding = keyof typeof MARKS;

/** The encoding that a file's byte order mark names, if it has one. */
export function markedEncoding(bytes: Buffer): Encoding | undefined {
  const start = bytes.toString('hex', 0, 3);
  return (Object.keys(MARKS) as Encoding[]).find((encoding) => start.startsWith(MARKS[encoding]));
}

/** The text without its mark. An invalid byte becomes U+FFFD, which keeps the file from being edited. */
export function decode(bytes: Buffer): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

/** A new text for a file, with the encoding and the mark of its old bytes. */
export function encodeLike(old: Buffer, text: string): Buffer {
  const encoding = markedEncoding(old);
  if (encoding === undefined) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
