import type { Catalog } from '../../server/src/engine/catalog';
import type { Upgrade } from '../../server/src/engine/rule';
import { atLeast } from '../../server/src/engine/version';
import type { ApiVersion } from '../../server/src/languages/yaml/objects/objects';
import { matchingPattern, prefixOf } from '../../server/src/languages/yaml/objects/selector';
import type { ApiVersionChange } from '../../server/src/languages/yaml/schema';

/** The API versions that are removed by an upgrade or by one before it, oldest first. */
export function removalsUpTo(catalog: Catalog, upgrade: Upgrade): ApiVersionChange[] {
  return catalog
    .steps(upgrade.dependency.id)
    .flatMap(({ version, rules }) => (atLeast(upgrade.version, version) ? rules : []))
    .filter(({ kind }) => kind === 'api-version')
    .map(({ spec }) => spec as ApiVersionChange);
}

/**
 * The name that an API version has after the removals: `v1beta20210501` becomes `v1api20210501`, which has the same
 * fields. Undefined if the version is templated, or is removed and has no such twin.
 */
export function servedVersion(
  removals: readonly ApiVersionChange[],
  kind: string,
  written: ApiVersion,
): string | undefined {
  if (written.templated) return undefined;
  let { version } = written;
  for (const { group, object, versions, to } of removals) {
    const applies = group.includes(written.group) && (object?.includes(kind) ?? true);
    const pattern = applies ? matchingPattern(versions, { ...written, version }) : undefined;
    if (pattern === undefined) continue;
    if (to === undefined) return undefined;
    version = to.endsWith('*') ? prefixOf(to) + version.slice(prefixOf(pattern).length) : to;
  }
  return version;
}

/** The removals that only change how every version begins, such as `v1alpha1api` to `v1beta`. */
export function renamedPrefixes(removals: readonly ApiVersionChange[]): { from: string; to: string }[] {
  return removals.flatMap(({ object, versions, to }) =>
    !object && to?.endsWith('*') ? versions.map((from) => ({ from: prefixOf(from), to: prefixOf(to) })) : [],
  );
}
