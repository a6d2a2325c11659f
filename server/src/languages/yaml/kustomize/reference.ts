import type { FileSpan } from '../../../engine/text/spans';
import type { Notation } from './field-paths';
import type { Target } from './target';

/** Text that says something about the fields of the objects that a reference selects. */
export interface Part {
  readonly path: string;
  readonly offset: number;
  /** A merge patch, one operation of a JSON patch, or a bare path. */
  readonly form: 'merge' | 'operation' | Notation;
  /** `optional`: nothing goes wrong if the field is not there. */
  readonly use: 'write' | 'read' | 'optional';
  /** The keys on the way to each field that its path names. Empty for a merge patch. */
  readonly keys: readonly (readonly string[])[];
}

/** A place that selects objects: a patch, an end of a replacement, a var, a field spec or a health check. */
export interface Reference {
  readonly path: string;
  readonly offset: number;
  readonly target: Target;
  /** The value that holds the target's version. */
  readonly version?: FileSpan & { readonly shared: boolean };
  readonly rejects: readonly Target[];
  readonly parts: readonly Part[];
  /** The words of its parts, and of any text that could not be parsed. Absent if even the text is not known. */
  readonly words?: readonly string[];
  /** Some of its text could not be parsed, so only `words` tell what it may depend on. */
  readonly unread: boolean;
  /** Besides its own build, it may hold in the `overlays` on top of that, or on objects from `anywhere`. */
  readonly reach: 'build' | 'overlays' | 'anywhere';
}

const ANY_OBJECT: Target = {
  group: undefined,
  version: undefined,
  kind: undefined,
  name: undefined,
  namespace: undefined,
  patterns: false,
};

export function wordsOf(text: string): string[] {
  return [...new Set(text.match(/[\w-]+/g))];
}

/** Stands in for whatever selectors there are in a text that cannot be parsed, or in a file that cannot be read. */
export function unreadReference(
  place: Pick<Reference, 'path' | 'offset'>,
  text: string | undefined,
  reach: Reference['reach'],
): Reference {
  const words = text === undefined ? undefined : wordsOf(text);
  return { ...place, target: ANY_OBJECT, rejects: [], parts: [], words, unread: true, reach };
}

export function mayMention({ words }: Reference, isWanted: (word: string) => boolean): boolean {
  return words?.some(isWanted) ?? true;
}
