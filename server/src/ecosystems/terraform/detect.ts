import type { RootVersion } from '../../engine/model/root-version';
import type { Project } from '../../engine/queries/project';
import { allows, earliestVersion, newestAllowed, oldestAllowed, parseConstraint } from './constraint';
import { constraintsOf, locksOf, type Pin } from './pins';
import { modulesOf } from './roots';
import { unreadablePinIn } from './unreadable';

function oldestOf(versions: readonly RootVersion[]): RootVersion | undefined {
  const oldest = earliestVersion(versions.map(({ version }) => version));
  return oldest === undefined ? undefined : versions.find(({ version }) => version === oldest);
}

/** Where a dependency is several providers, such as a beta twin, the one that is furthest behind counts. */
export function detectVersion(project: Project, root: string, sources: readonly string[]): RootVersion {
  const modules = modulesOf(project, root);
  const written = modules.flatMap((module) => constraintsOf(project, module, sources));
  const constraints = written.filter(({ text }) => parseConstraint(text));
  const invalid = written.find((pin) => !constraints.includes(pin));
  const unreadable = invalid
    ? { path: invalid.path, reason: `\`${invalid.text}\` is not a version constraint.` }
    : modules.map((module) => unreadablePinIn(project, module)).find(Boolean);
  const locks = locksOf(project, root, sources);
  const providers = [...new Set([...constraints, ...locks].map(({ source }) => source))];
  const versions = providers.map((provider) =>
    providerVersion(
      root,
      constraints.filter(({ source }) => source === provider),
      locks.find(({ source }) => source === provider),
    ),
  );
  const minimum = earliestVersion(versions.map((version) => version.minimum));
  return { ...(oldestOf(versions) ?? versions[0]), root, minimum, unreadable };
}

function providerVersion(root: string, pins: readonly Pin[], lock: Pin | undefined): RootVersion {
  const constraint = pins.flatMap(({ text }) => parseConstraint(text) ?? []);
  if (lock && allows(constraint, lock.text)) {
    return { root, version: lock.text, minimum: lock.text, source: { path: lock.path, text: lock.text } };
  }
  const source = { path: pins[0]?.path, text: pins.map(({ text }) => text).join(', ') };
  return { root, version: newestAllowed(constraint), minimum: oldestAllowed(constraint), source };
}
