import type { Triggers } from '../../../../engine/model/rule';
import { lastKey, parsePath } from './field-path';
import type { ApiVersion } from './objects';

/** Which objects a rule is about. */
export interface Selector {
  readonly group: readonly string[];
  /** Kinds. Absent for every kind of the groups. */
  readonly object?: readonly string[];
  /** Each may end in `*`. */
  readonly versions: readonly string[];
}

/** Which objects a rule is about, and which of their fields. */
export interface FieldSelector extends Selector {
  readonly path: string | readonly string[];
}

export function prefixOf(pattern: string): string {
  return pattern.endsWith('*') ? pattern.slice(0, -1) : pattern;
}

export function matchingPattern(versions: readonly string[], { version, templated }: ApiVersion): string | undefined {
  return versions.find((pattern) =>
    pattern.endsWith('*') ? version.startsWith(prefixOf(pattern)) : version === pattern && !templated,
  );
}

/** An unknown kind counts only if the rule is about every kind. */
export function selectsKind({ object }: Selector, kind = ''): boolean {
  return object?.includes(kind) ?? true;
}

/** `maybe` if the whole version is templated. */
export function selects(selector: Selector, apiVersion: ApiVersion): 'yes' | 'maybe' | 'no' {
  if (!selector.group.includes(apiVersion.group)) return 'no';
  if (matchingPattern(selector.versions, apiVersion) !== undefined) return 'yes';
  return apiVersion.templated && apiVersion.version === '' ? 'maybe' : 'no';
}

/** What a text must hold for a rule to match anything in it. `paths` are those of the keys that the rule looks for. */
export function triggersOf({ group, object, versions }: Selector, paths: readonly string[] = []): Triggers {
  const steps = paths.map(parsePath);
  // A JSON patch writes a slash in a key as `~1`, so only what follows the last slash is certain to be there.
  const keys = steps.map((path) => lastKey(path)?.split('/').at(-1) ?? '');
  // Its target may be named in another file, so the start of its path stands in for the group, kind and version.
  const pointers = object ? steps.flatMap(pathStarts) : [];
  const versionStarts = [...versions.map(prefixOf), '/{{', '/$'];
  const groups = [[...group, ...pointers], [...(object ?? []), ...pointers], keys, [...versionStarts, ...pointers]]
    .filter((strings) => strings.length > 0 && !strings.includes(''))
    .map((strings) => [...new Set(strings)]);
  // The core group has no name, so there the key is the rarest string.
  if (group.includes('')) groups.sort((a, b) => Number(b[0] === keys[0]) - Number(a[0] === keys[0]));
  return groups.length > 0 ? groups : [['apiVersion']];
}

/** How a JSON patch, a replacement and a field spec begin a path. */
export function pathStarts([first = '', second = '']: readonly string[]): string[] {
  if (!/^[\w-]+$/.test(second)) return [`/${first}`];
  return [`/${first}/${second}`, `- ${first}.${second}`, `path: ${first}/${second}`];
}
