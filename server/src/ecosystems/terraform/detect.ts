import { groupBy } from '../../engine/model/group-by';
import type { RootVersion } from '../../engine/model/root-version';
import { atLeast } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import {
  allows,
  earliestVersion,
  newestAllowed,
  oldestAllowed,
  parseConstraint,
  type Constraint,
} from '../../languages/terraform/semantics/constraint';
import { locksOf, pinsOfRoot, type Lock, type Pin } from './pins';
import { unreadablePinOf } from './unreadable';

/** Where a dependency is several providers, such as a beta twin, the one that is furthest behind counts. */
export function detectVersion(project: Project, root: string, sources: readonly string[]): RootVersion {
  const written = pinsOfRoot(project, root, sources).filter(({ isOverridden }) => !isOverridden);
  const invalid = written.find((pin) => !termsOf(pin));
  const unreadable = invalid
    ? { path: invalid.path, reason: `\`${invalid.constraint}\` is not a version constraint.` }
    : unreadablePinOf(project, root);

  const pins = groupBy(written.filter(termsOf), ({ source }) => source);
  const locks = new Map(locksOf(project, root, sources).map((lock) => [lock.source, lock]));
  const versions = [...new Set([...pins.keys(), ...locks.keys()])].map((provider) =>
    providerVersion(pins.get(provider) ?? [], locks.get(provider)),
  );
  const oldest = earliestVersion(versions.map(({ version }) => version));
  const minimum = earliestVersion(versions.map((version) => version.minimum));
  return { ...versions.find(({ version }) => version === oldest), root, minimum, unreadable };
}

/** Undefined if Terraform would not accept it. A constraint that Terragrunt computes is known to rule out nothing. */
export function termsOf({ constraint, isComputed }: Pin): Constraint | undefined {
  return isComputed ? [] : parseConstraint(constraint);
}

function providerVersion(pins: readonly Pin[], lock: Lock | undefined): Omit<RootVersion, 'root'> {
  const all = pins.map((pin) => ({ pin, terms: termsOf(pin) ?? [] }));
  const minimum = oldestAllowed(all.flatMap(({ terms }) => terms));
  // Once a pin is raised past what some module allows, the root counts as raised, and that module as in its way.
  const possible = all.filter(({ terms }) => atLeast(newestAllowed(terms) ?? minimum, minimum));
  const together = (possible.length > 0 ? possible : all).flatMap(({ terms }) => terms);
  if (lock && allows(together, lock.version)) {
    return { version: lock.version, minimum: lock.version, source: { path: lock.path, text: lock.version } };
  }

  const version = newestAllowed(together);
  const deciding = all.find(({ terms }) =>
    version ? newestAllowed(terms) === version : oldestAllowed(terms) === minimum,
  );
  const source =
    deciding && !deciding.pin.isComputed ? { path: deciding.pin.path, text: deciding.pin.constraint } : undefined;
  return { version, minimum, source };
}
