import type { Project } from '../../../engine/queries/project';
import type { Candidate, Scoped } from '../kustomize/scope';
import { describePlace, type Link } from './links';

/**
 * A path such as `/spec/resources/0/spec/location` leads through the object that is selected into one that it holds.
 * That is not followed, so the inner objects are held if the path has one of some keys.
 */
export function nestedLinks(
  project: Project,
  reference: Scoped,
  candidates: readonly Candidate[],
  wanted: readonly string[],
): Link[] {
  const innerKeys = reference.parts.flatMap(({ keys }) => keys.flatMap((path) => path.slice(1)));
  if (!innerKeys.some((key) => wanted.includes(key))) return [];
  const places = candidates.flatMap(({ object: { path, nested } }) =>
    nested.flatMap((inner) => [inner, ...inner.apiVersions]).map(({ offset }) => ({ path, offset })),
  );
  if (places.length === 0) return [];
  const where = describePlace(project, reference);
  return [{ places, hold: `${where} may name this field through the object that holds it.` }];
}
