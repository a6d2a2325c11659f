export const UNCHECKED_KINDS = [
  'remote-module',
  'dependency',
  'versions',
  'unknown-version',
  'dynamic',
  'unreadable',
] as const;
export type UncheckedKind = (typeof UNCHECKED_KINDS)[number];

/** Something that a root depends on and that Breakwater could not check. */
export interface Unchecked {
  readonly kind: UncheckedKind;
  /** Its name without its version, such as a module's source or `hashicorp/aws`. */
  readonly subject: string;
  /** Where the call or pin stands. */
  readonly path: string;
  readonly line: number;
  /** A sentence. */
  readonly reason: string;
  /** It could hide a break of an upgrade that a root is taken across, so it fails `--since` and `--bump`. */
  readonly hidesBreaks: boolean;
}

/** Several files of a root can lead to the same entry. */
export function distinctUnchecked(entries: Iterable<Unchecked>): Unchecked[] {
  const distinct = new Map<string, Unchecked>();
  for (const entry of entries) {
    const key = [entry.kind, entry.subject, entry.path, entry.line].join(' ');
    if (!distinct.get(key)?.hidesBreaks) distinct.set(key, entry);
  }
  return [...distinct.values()];
}
