import type { Triggers } from '../../../engine/rule';
import type { ApiVersion } from './objects';

/** Which objects a rule is about. */
export interface Selector {
  readonly group: readonly string[];
  /** Kinds. Absent for every kind of the groups. */
  readonly object?: readonly string[];
  /** Each may end in `*`. */
  readonly versions: readonly string[];
}

export function prefixOf(pattern: string): string {
  return pattern.endsWith('*') ? pattern.slice(0, -1) : pattern;
}

export function matchingPattern(versions: readonly string[], { version, templated }: ApiVersion): string | undefined {
  return versions.find((pattern) =>
    pattern.endsWith('*') ? version.startsWith(prefixOf(pattern)) : version === pattern && !templated,
  );
}

/** `maybe` if the whole version is templated. */
export function selects(selector: Selector, apiVersion: ApiVersion): 'yes' | 'maybe' | 'no' {
  if (!selector.group.includes(apiVersion.group)) return 'no';
  if (matchingPattern(selector.versions, apiVersion) !== undefined) return 'yes';
  return apiVersion.templated && apiVersion.version === '' ? 'maybe' : 'no';
}

/** What a text must hold for the selector to match anything in it. */
export function selectorTriggers({ group, object, versions }: Selector): Triggers {
  const templated = group.flatMap((name) => [`${name}/{{`, `${name}/$`]);
  return [group, [...versions.map(prefixOf), ...templated], object ?? ['']].filter((strings) => !strings.includes(''));
}
