import {
  type Catalog,
  type Upgrade,
  atLeast,
  successorsOf,
  withdraws,
  type ApiVersion,
  prefixOf,
  type ApiVersionChange,
} from '../../../server/src/languages/yaml/api';

/** The API versions that are removed by an upgrade or by one before it, oldest first. */
export function removalsUpTo(catalog: Catalog, upgrade: Upgrade): ApiVersionChange[] {
  return catalog
    .steps(upgrade.dependency.id)
    .flatMap(({ version, rules }) => (atLeast(upgrade.version, version) ? rules : []))
    .filter(({ kind }) => kind === 'api-version-removed')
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
  for (const removal of removals) {
    const current = { ...written, version };
    if (!withdraws(removal, current, kind)) continue;
    if (removal.to === undefined) return undefined;
    version = successorsOf(removal, current)[0] ?? version;
  }
  return version;
}

/** The removals that only change how every version begins, such as `v1alpha1api` to `v1beta`. */
export function renamedPrefixes(removals: readonly ApiVersionChange[]): { from: string; to: string }[] {
  return removals.flatMap(({ object, versions, to }) =>
    !object && to?.endsWith('*') ? versions.map((from) => ({ from: prefixOf(from), to: prefixOf(to) })) : [],
  );
}
