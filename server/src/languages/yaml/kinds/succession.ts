import type { Catalog } from '../../../engine/catalog/catalog';
import type { Succession } from '../helm/guards';
import type { ApiVersion } from '../objects/objects';
import { matchingPattern, prefixOf } from '../objects/selector';
import type { ApiVersionChange } from '../schema';

/** Whether a rule withdraws an API version of a kind. An unknown kind counts only if the rule is about every kind. */
export function withdraws(spec: ApiVersionChange, apiVersion: ApiVersion, kind: string | undefined): boolean {
  if (spec.object && (kind === undefined || !spec.object.includes(kind))) return false;
  return spec.group.includes(apiVersion.group) && matchingPattern(spec.versions, apiVersion) !== undefined;
}

/** The versions that a rule offers for a withdrawn one, in the order of its fixes. */
export function successorsOf(spec: ApiVersionChange, apiVersion: ApiVersion): string[] {
  const pattern = matchingPattern(spec.versions, apiVersion);
  if (pattern === undefined) return [];
  if (spec.to === undefined) return spec.choices;
  const rest = spec.to.endsWith('*') ? apiVersion.version.slice(prefixOf(pattern).length) : '';
  return [prefixOf(spec.to) + rest, ...spec.choices];
}

/** Has the successors of the successors too, as `v1api20200601` is for `v1alpha1api20200601`. */
export function successionOf(catalog: Catalog, spec: ApiVersionChange, apiVersion: ApiVersion): Succession {
  const { group, version } = apiVersion;
  const later = catalog
    .prefilter('yaml')
    .rules.flatMap(({ kind, spec: other }) => (kind === 'api-version-removed' ? [other as ApiVersionChange] : []))
    .filter((other) => other.group.includes(group) && !other.object);
  const successors = new Set(successorsOf(spec, apiVersion));
  for (const one of successors) {
    // A pack's rules could lengthen a version for ever, as from `v1*` to `v1a*`.
    if (successors.size > later.length + spec.choices.length + 1) break;
    for (const other of later) {
      for (const next of successorsOf(other, { group, version: one, templated: false })) successors.add(next);
    }
  }
  return { group, version, successors: [...successors] };
}
