/**
 * The same text, in a form to keep for long. A string that was cut from a file keeps the whole file in memory, and a path
 * is put together anew by each who needs it. V8 keeps one copy of a property's name, for as long as it is in use.
 */
export function interned(text: string): string {
  const holder = Object.create(null) as Record<string, true>;
  holder[text] = true;
  return Object.keys(holder)[0] ?? text;
}
