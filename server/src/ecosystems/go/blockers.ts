import type { Blocker } from '../../engine/check/ecosystem';
import type { Goal } from '../../engine/check/goal';
import type { HostedProject, HostedQuery } from '../../engine/check/host';
import { unlessSkipped } from '../../engine/model/errors';
import type { BrokenDependent, Dependency } from '../../engine/model/rule';
import { atLeast, isVersion, shortVersion } from '../../engine/model/version';
import { matchesPattern } from '../../engine/text/pack-pattern';
import { childOf, directoryOf, nameOf } from '../../engine/text/paths';
import { seriesOf } from '../../languages/go/edits/versions';
import { modFileIn } from '../../languages/go/semantics/modules';
import { parseModFile } from '../../languages/go/syntax/mod-file';
import { buildOf, downloadOf, modulesOf, type RequiredModule } from './build';
import { compileErrors, modulesChangedBy } from './compile-errors';
import { releaseOf } from './detect';
import { importedPackages, type ImportedPackage } from './imports';
import { modulesMovingWith } from './minimums';
import { sourceOf } from './sources';

/** The requirements that will not compile once a root reaches a goal. */

const ADVICE = 'Use a release of it that supports the upgrade.';

interface Question {
  readonly root: string;
  readonly goal: Goal;
}

/** Why a module does not compile from a release of the dependency on. */
interface Evidence {
  readonly since: string;
  /** One or more sentences. */
  readonly reason: string;
}

/** The project is a hosted one, because the rules that judge a requirement's code may be written in TypeScript. */
export function blockersIn(project: HostedProject, path: string, root: string, goal: Goal): Blocker[] {
  const lines = (nameOf(path) === 'go.mod' && modFileIn(project, directoryOf(path))?.requirements) || [];
  if (lines.length === 0) return [];
  const messages = project.get(blockedModules, { root, goal });
  return lines.flatMap(({ module: { text: subject, start, end } }) => {
    const message = messages.get(subject);
    return message === undefined ? [] : [{ subject, span: { start, end }, message }];
  });
}

/** By module path, a message. */
const blockedModules: HostedQuery<ReadonlyMap<string, string>, Question> = {
  keep: 'facts',
  identify: ({ root, goal }) => `${goal.upgrade.id} ${goal.version} ${root}`,
  compute(project, question) {
    const { root, goal } = question;
    const { dependency } = goal.upgrade;
    const build = buildOf(project, root);
    if (modulesOf(build, dependency).length === 0) return new Map();

    const downloads = downloadsBuiltOn(project, root, dependency);
    const isSuspect = (module: RequiredModule): boolean => {
      const release = downloads.get(module)?.release;
      return release ? !atLeast(release, goal.version) : knownBreaksOf(module, goal).length > 0;
    };
    if (![...build.required.values()].some(isSuspect)) return new Map();

    // A module that is not built on the dependency imports none that is, so the search ends there.
    const packages = importedPackages(project, root, (module) => module.directory ?? downloads.get(module)?.directory);
    const messages = new Map<string, string>();
    for (const imported of packages) {
      const { module } = imported;
      if (messages.has(module.path) || !isSuspect(module)) continue;
      const release = downloads.get(module)?.release;
      const evidence = release ? breakInSource(project, question, imported, release) : knownBreakIn(imported, goal);
      if (evidence) messages.set(module.path, describe(imported, dependency, evidence));
    }
    return messages;
  },
};

/** The source of a requirement, and the release of the dependency that it is written for. */
interface Download {
  readonly directory: string;
  readonly release: string;
}

/** The requirements on disk that may be built on a dependency, less those that its bump raises anyway. */
function downloadsBuiltOn(project: HostedProject, root: string, dependency: Dependency): Map<RequiredModule, Download> {
  const { dependents } = dependency;
  const build = buildOf(project, root);
  const raised = modulesMovingWith(project, root, dependency);
  const downloads = new Map<RequiredModule, Download>();
  for (const module of build.required.values()) {
    if (raised.has(module.path) || dependents?.never.some((start) => module.path.startsWith(start))) continue;
    const directory = module.directory === undefined ? sourceOf(project, build, module) : undefined;
    const release = directory && project.get(releaseBuiltFor, { directory, root, id: dependency.id });
    if (directory && release) downloads.set(module, { directory, release });
  }
  return downloads;
}

/** Stands for the release of a module whose `go.mod` is not at hand, as in `vendor`. It is older than any rule. */
const ANY_RELEASE = '0.0.0';

/**
 * The release of a dependency that a module's source is written for. If it requires only modules that the dependency
 * requires too, this is the release that goes with those. Undefined if it is built on none of them.
 */
const releaseBuiltFor: HostedQuery<string | undefined, { directory: string; root: string; id: string }> = {
  keep: 'facts',
  compute(project, { directory, root, id }) {
    const path = childOf(directory, 'go.mod');
    const text = unlessSkipped(() => project.text(path));
    if (text === undefined) return ANY_RELEASE;
    const steps = project.settingsIn(root).catalog.steps(id);
    const sources = steps[0]?.dependency.sources ?? [];
    const modules = [...sources, ...modulesChangedBy(steps)];
    if (!modules.some((module) => text.includes(module))) return undefined;

    const { requirements, replacements } = parseModFile(path, text);
    const [required] = modules.flatMap((module) => requirements.filter((line) => line.module.text === module));
    if (!required) return undefined;
    const module = required.module.text;
    const isReplaced = replacements.some((line) => line.module.text === module);
    const version = isReplaced ? undefined : releaseOf(required.version.text);
    if (version === undefined || sources.includes(module)) return version ?? ANY_RELEASE;
    const reached = steps.findLast(
      ({ requires: { [module]: needed } }) => needed && atLeast(version, seriesOf(needed)),
    );
    return reached?.target ?? ANY_RELEASE;
  },
};

function breakInSource(
  project: HostedProject,
  { root, goal }: Question,
  { path, files }: ImportedPackage,
  release: string,
): Evidence | undefined {
  const error = project.get(compileErrors, { root, goal, files, release });
  if (!error) return undefined;
  const place = `${path ? `${path}/` : ''}${error.name}:${error.line}`;
  return {
    since: error.since,
    reason: `In its \`${place}\`: ${error.message} ${ADVICE}`,
  };
}

/** What the pack knows of a module's very release. A fork or an untagged commit may have been mended. */
function knownBreaksOf(module: RequiredModule, goal: Goal): BrokenDependent[] {
  const { path, version } = downloadOf(module);
  if (module.directory !== undefined || !isVersion(version) || version.includes('-')) return [];
  return (goal.upgrade.dependency.dependents?.broken ?? []).filter(
    ({ module: name, from, through, since }) =>
      name === path && atLeast(version, from) && atLeast(through, version) && atLeast(goal.version, since),
  );
}

function knownBreakIn({ module, path }: ImportedPackage, goal: Goal): Evidence | undefined {
  const known = knownBreaksOf(module, goal).find(({ packages }) => matchesPattern(packages, path));
  if (!known) return undefined;
  const advice = known.fixedIn === undefined ? ADVICE : `In ${known.fixedIn} it no longer does.`;
  return { since: known.since, reason: `Its package \`${path}\` uses what that release removed. ${advice}` };
}

function describe({ module, through }: ImportedPackage, { title }: Dependency, { since, reason }: Evidence): string {
  const route = through === module ? '' : `, which \`${through.path}\` imports,`;
  const { version } = downloadOf(module);
  return `\`${module.path}\` ${version}${route} does not compile with ${title} ${shortVersion(since)}. ${reason}`;
}
