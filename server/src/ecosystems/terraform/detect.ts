import type { ModuleVersion } from '../../engine/model/module-version';
import { atLeast, laterVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { callsInRepository, callsTo } from '../../languages/terraform/semantics/callers';
import { lockFileOf } from '../../languages/terraform/semantics/files';
import { allows, earliestVersion, newestAllowed, oldestAllowed, parseConstraint } from './constraint';
import { constraintsOf, locksOf, type Pin } from './pins';
import { unreadablePinIn } from './unreadable';

export function detectVersion(project: Project, root: string, sources: readonly string[]): ModuleVersion {
  const own = project.get(ownVersion, { root, sources });
  if (!dependsOnCallers(own) || callsTo(project, root).length === 0) return own;
  return project.get(versionsWithCallers, { repository: project.repositoryOf(root), sources }).get(root) ?? own;
}

function isLocked({ source, root }: ModuleVersion): boolean {
  return source?.path === lockFileOf(root);
}

/** A constraint binds every caller, but a lock file counts only where its own module is the root. */
function dependsOnCallers(own: ModuleVersion): boolean {
  return own.version === undefined || isLocked(own);
}

/** The version of every called module at once, so that a long chain of calls is walked only once. */
const versionsWithCallers: Query<
  ReadonlyMap<string, ModuleVersion>,
  { repository: string; sources: readonly string[] }
> = {
  keep: 'facts',
  compute(project, { repository, sources }) {
    const calls = project.get(callsInRepository, repository);
    const callersOf = (root: string): string[] => [...new Set(calls.get(root)?.map(({ path }) => directoryOf(path)))];
    const versions = new Map<string, ModuleVersion>();
    const order = callersFirst([...calls.keys()], callersOf);
    // In a cycle of calls, some module comes before one of its callers, and only the second round gives it that version.
    for (const root of [...order, ...order]) {
      const own = project.get(ownVersion, { root, sources });
      const callers = callersOf(root).map((it) => versions.get(it) ?? project.get(ownVersion, { root: it, sources }));
      versions.set(root, callers.length > 0 && dependsOnCallers(own) ? withCallers(own, callers) : own);
    }
    return versions;
  },
};

/** A topological order, without recursion, which a chain of thousands of modules would overflow. */
function callersFirst(pending: string[], callersOf: (directory: string) => string[]): Set<string> {
  const [entered, order] = [new Set<string>(), new Set<string>()];
  for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
    if (entered.has(directory)) order.add(directory);
    else {
      entered.add(directory);
      pending.push(directory, ...callersOf(directory).filter((caller) => !entered.has(caller)));
    }
  }
  return order;
}

function withCallers(own: ModuleVersion, callers: readonly ModuleVersion[]): ModuleVersion {
  const unreadable = [own, ...callers].find((module) => module.unreadable)?.unreadable;
  const minimums = callers.map(({ minimum }) => minimum);
  // A caller with no pin may be on any release, whatever the others are on.
  const inherited = minimums.includes(undefined) ? undefined : earliestVersion(minimums);
  const oldestCaller = oldestOf(callers.map((caller) => caller.oldestCaller ?? caller));
  if (isLocked(own))
    return { ...own, minimum: inherited && earliestVersion([own.minimum, inherited]), oldestCaller, unreadable };

  const minimum = own.minimum && inherited ? laterVersion(own.minimum, inherited) : (own.minimum ?? inherited);
  const oldest = oldestOf(callers);
  // Callers on different majors leave it open which side of an upgrade the module is on.
  const agree = new Set(callers.flatMap(({ version }) => (version ? parseInt(version) : []))).size === 1;
  const usable = oldest?.version !== undefined && agree && atLeast(oldest.version, minimum ?? oldest.version);
  return { ...(usable ? oldest : own), root: own.root, minimum, oldestCaller, unreadable };
}

function oldestOf(versions: readonly ModuleVersion[]): ModuleVersion | undefined {
  const oldest = earliestVersion(versions.map(({ version }) => version));
  return oldest === undefined ? undefined : versions.find(({ version }) => version === oldest);
}

/** Where a dependency is several providers, such as a beta twin, the one that is furthest behind counts. */
const ownVersion: Query<ModuleVersion, { root: string; sources: readonly string[] }> = {
  keep: 'facts',
  compute(project, { root, sources }) {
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
    const minimum = earliestVersion(versions.map((version) => version.minimum));
    return { ...(oldestOf(versions) ?? versions[0]), root, minimum, unreadable };
  },
};

function providerVersion(root: string, pins: readonly Pin[], lock: Pin | undefined): ModuleVersion {
  const constraint = pins.flatMap(({ text }) => parseConstraint(text) ?? []);
  if (lock && allows(constraint, lock.text)) {
    return { root, version: lock.text, minimum: lock.text, source: { path: lock.path, text: lock.text } };
  }
  const source = { path: pins[0]?.path, text: pins.map(({ text }) => text).join(', ') };
  return { root, version: newestAllowed(constraint), minimum: oldestAllowed(constraint), source };
}
