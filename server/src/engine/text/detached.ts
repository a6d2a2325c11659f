/** A copy to keep for long. A string that was cut from a file keeps the whole file in memory, and a copy does not. */
export function detached(text: string): string {
  return JSON.parse(JSON.stringify(text)) as string;
}
