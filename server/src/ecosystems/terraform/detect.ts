import type { ModuleVersion } from '../../engine/model/module-version';
import { compareVersions, laterVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { callersOf } from '../../languages/terraform/module/callers';
import { lockFileOf } from '../../languages/terraform/module/files';
import { allows, earliest, newestAllowed, oldestAllowed, parseConstraint } from './constraint';
import { constraintsOf, locksOf, type Pin } from './pins';
import { unreadablePinIn } from './unreadable';

export function detectVersion(
  project: Project,
  root: string,
  sources: readonly string[],
  seen = new Map<string, ModuleVersion>(),
): ModuleVersion {
  const known = seen.get(root);
  if (known) return known;
  const own = project.get(stated, [root, ...sources].join('\0'));
  // Also what a module that is reached again through a cycle of calls gets.
  seen.set(root, own);
  // A constraint binds every caller, but a lock file counts only where its own module is the root.
  const isLocked = own.source?.path === lockFileOf(root);
  if (own.version !== undefined && !isLocked) return own;

  const callers = callersOf(project, root).map((caller) => detectVersion(project, caller, sources, seen));
  const result = callers.length === 0 ? own : withCallers(own, isLocked, callers);
  seen.set(root, result);
  return result;
}

function withCallers(own: ModuleVersion, isLocked: boolean, callers: readonly ModuleVersion[]): ModuleVersion {
  const unreadable = [own, ...callers].find((module) => module.unreadable)?.unreadable;
  const minimums = callers.map(({ minimum }) => minimum);
  // A caller with no pin may be on any release, whatever the others are on.
  const inherited = minimums.includes(undefined) ? undefined : earliest(minimums);
  const oldestCaller = oldestOf(callers.map((caller) => caller.oldestCaller ?? caller));
  if (isLocked) return { ...own, minimum: inherited && earliest([own.minimum, inherited]), oldestCaller, unreadable };

  const minimum =
    own.minimum !== undefined && inherited !== undefined
      ? laterVersion(own.minimum, inherited)
      : (own.minimum ?? inherited);
  const oldest = oldestOf(callers);
  // Callers on different majors leave it open which side of an upgrade the module is on.
  const agree = callers.every(
    ({ version }) => version === undefined || majorOf(version) === majorOf(oldest?.version ?? ''),
  );
  const usable =
    oldest?.version !== undefined && agree && compareVersions(oldest.version, minimum ?? oldest.version) >= 0;
  return { ...(usable ? oldest : own), root: own.root, minimum, oldestCaller, unreadable };
}

/** Keyed by the directory and the sources, with a NUL between them. Many modules share a caller. */
const stated: Query<ModuleVersion> = {
  keep: 'facts',
  compute(project, key) {
    const [root = '', ...sources] = key.split('\0');
    return ownVersion(project, root, sources);
  },
};

function majorOf(version: string): number {
  return parseInt(version);
}

function oldestOf(versions: readonly ModuleVersion[]): ModuleVersion | undefined {
  const oldest = earliest(versions.map(({ version }) => version));
  return oldest === undefined ? undefined : versions.find(({ version }) => version === oldest);
}

/** Where a dependency is several providers, such as a beta twin, the one that is furthest behind counts. */
function ownVersion(project: Project, root: string, sources: readonly string[]): ModuleVersion {
  const written = constraintsOf(project, root, sources);
  const constraints = written.filter(({ text }) => parseConstraint(text));
  const invalid = written.find((pin) => !constraints.includes(pin));
  const unreadable = invalid
    ? { path: invalid.path, reason: `\`${invalid.text}\` is not a version constraint.` }
    : unreadablePinIn(project, root);
  const locks = locksOf(project, root, sources);
  const providers = [...new Set([...constraints, ...locks].map(({ source }) => source))];
  const versions = providers.map((provider) =>
    providerVersion(
      root,
      constraints.filter(({ source }) => source === provider),
      locks.find(({ source }) => source === provider),
    ),
  );
  const minimum = earliest(versions.map((version) => version.minimum));
  return { ...(oldestOf(versions) ?? versions[0]), root, minimum, unreadable };
}

function providerVersion(root: string, pins: readonly Pin[], lock: Pin | undefined): ModuleVersion {
  const constraint = pins.flatMap(({ text }) => parseConstraint(text) ?? []);
  if (lock && allows(constraint, lock.text)) {
    return { root, version: lock.text, minimum: lock.text, source: { path: lock.path, text: lock.text } };
  }
  const source = { path: pins[0]?.path, text: pins.map(({ text }) => text).join(', ') };
  return { root, version: newestAllowed(constraint), minimum: oldestAllowed(constraint), source };
}
