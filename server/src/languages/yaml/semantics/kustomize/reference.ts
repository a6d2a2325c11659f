import type { FileSpan } from '../../../../engine/text/spans';
import type { FieldUse } from '../objects/path-notations';
import type { Target } from './target';

/** Text that says something about the fields of the objects that a reference selects. */
export interface PatchPart extends FieldUse {
  readonly path: string;
  readonly offset: number;
  /** The keys on the way to each field that its path names. Empty for a merge patch. */
  readonly keys: readonly (readonly string[])[];
}

/** A reference selects among the objects of its own `build`, also those of the `overlays` on top of it, or `anywhere`. */
export type Reach = 'build' | 'overlays' | 'anywhere';

/** A place that selects objects: a patch, an end of a replacement, a var, a field spec or a health check. */
export interface Reference {
  readonly path: string;
  readonly offset: number;
  readonly target: Target;
  /** The value that holds the target's version. */
  readonly version?: FileSpan & { readonly shared: boolean };
  readonly rejects: readonly Target[];
  readonly parts: readonly PatchPart[];
  /** The words of its parts, and of any text that could not be parsed. Absent if even the text is not known. */
  readonly words?: readonly string[];
  /** Some of its text could not be parsed, so only `words` tell what it may depend on. */
  readonly unread: boolean;
  readonly reach: Reach;
}

export function wordsOf(text: string): string[] {
  return [...new Set(text.match(/[\w-]+/g))];
}

/** Stands in for whatever selectors there are in a text that cannot be parsed, or in a file that cannot be read. */
export function unreadReference(path: string, offset: number, text: string | undefined, reach: Reach): Reference {
  const words = text === undefined ? undefined : wordsOf(text);
  return { path, offset, target: { patterns: false }, rejects: [], parts: [], words, unread: true, reach };
}

export function mayMention({ words }: Reference, isWanted: (word: string) => boolean): boolean {
  return words?.some(isWanted) ?? true;
}
