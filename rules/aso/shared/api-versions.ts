import {
  atLeast,
  prefixOf,
  removalsAmong,
  successorsOf,
  withdraws,
  type ApiVersion,
  type Catalog,
  type Upgrade,
  type VersionRemoval,
} from '../../../server/src/languages/yaml/api';

export type Removals = readonly VersionRemoval[];

/** The API versions that are removed by an upgrade or by one before it, oldest first. */
export function removalsUpTo(catalog: Catalog, upgrade: Upgrade): Removals {
  const steps = catalog.steps(upgrade.dependency.id).filter(({ version }) => atLeast(upgrade.version, version));
  return removalsAmong(steps.flatMap(({ rules }) => rules));
}

/**
 * The name that an API version has after the removals: `v1beta20210501` becomes `v1api20210501`, which has the same
 * fields. Undefined if the version is templated, or is removed and has no such twin.
 */
export function servedVersion(removals: Removals, kind: string, written: ApiVersion): string | undefined {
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
export function renamedPrefixes(removals: Removals): { from: string; to: string }[] {
  return removals.flatMap(({ object, versions, to }) =>
    !object && to?.endsWith('*') ? versions.map((from) => ({ from: prefixOf(from), to: prefixOf(to) })) : [],
  );
}
