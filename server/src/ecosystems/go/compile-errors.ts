import type { Goal } from '../../engine/check/goal';
import { HostedProject, type HostedQuery } from '../../engine/check/host';
import { definitionOf, runRule } from '../../engine/check/run-rule';
import { unlessSkipped } from '../../engine/model/errors';
import type { Rule, Upgrade } from '../../engine/model/rule';
import { atLeast } from '../../engine/model/version';
import { directoryOf, isWithin, nameOf } from '../../engine/text/paths';
import { LineIndex } from '../../engine/text/positions';
import { findsCompileErrors } from '../../languages/go/kinds/define';
import { go } from '../../languages/go/language';
import { importsOf } from '../../languages/go/semantics/imports';
import { hasGoGrammar } from '../../languages/go/syntax/grammar';

/** Runs the packs' rules on a package of somebody else's module. */

interface Question {
  readonly root: string;
  readonly goal: Goal;
  readonly files: readonly string[];
  /** The release of the dependency that the package is written for. */
  readonly release: string;
}

interface CompileError {
  readonly name: string;
  readonly line: number;
  readonly message: string;
  /** The release that causes it. */
  readonly since: string;
}

/** The modules besides the dependency itself whose changes its rules find. */
export function modulesChangedBy(steps: readonly Upgrade[]): string[] {
  return [...new Set(steps.flatMap(({ rules }) => rules.flatMap(({ changedIn }) => changedIn ?? [])))];
}

/** The first one that the rules find in a package, once the root has reached the goal. */
export const compileErrors: HostedQuery<CompileError | undefined, Question> = {
  keep: 'facts',
  identify: ({ root, goal, files, release }) => [goal.upgrade.id, goal.version, release, root, ...files].join(' '),
  compute(project, { root, goal, files, release }) {
    const { id, sources } = goal.upgrade.dependency;
    const { catalog, rules: configured } = project.settingsIn(root);
    const modules = [...sources, ...modulesChangedBy(catalog.steps(id))];
    const isOfDependency = (path: string): boolean => modules.some((module) => isWithin(path, module));
    const users = files.filter((path) => importsOf(project, path).some(isOfDependency));
    if (users.length === 0 || !hasGoGrammar()) return undefined;

    const applies = (rule: Rule): boolean =>
      rule.upgrade.dependency.id === id &&
      !atLeast(release, rule.since) &&
      atLeast(goal.version, rule.since) &&
      (rule.until === undefined || !atLeast(goal.version, rule.until)) &&
      configured.get(rule.id) !== 'off' &&
      findsCompileErrors(rule, definitionOf(project, go, rule));
    const alone = packageAlone(project, root, files);
    // Past an upgrade, rules report only what is certain to be broken.
    const upgraded = { root, version: goal.version, minimum: goal.version };
    for (const path of users) {
      const file = { path, text: project.text(path) ?? '' };
      for (const rule of catalog.prefilter(go.id).candidates(file.text).filter(applies)) {
        const [hit] = unlessSkipped(() => runRule(alone, go, { file, rule, root: upgraded })) ?? [];
        if (!hit) continue;
        const { line } = new LineIndex(file.text).position(hit.span.start);
        return { name: nameOf(path), line, message: hit.message ?? rule.message, since: rule.since };
      }
    }
    return undefined;
  },
};

/**
 * The project with no files to search but a package's, and with the root's settings throughout. A rule searches the
 * whole module to build its fix, which is not wanted here and takes seconds in a large one.
 */
function packageAlone(project: HostedProject, root: string, files: readonly string[]): HostedProject {
  const snapshot = {
    read: (path: string) => project.text(path),
    list: (directory: string) => project.list(directory),
    walk: () => files,
    isIgnored: () => false,
    repositoryOf: directoryOf,
  };
  return new HostedProject(snapshot, { ...project.host, readSettings: () => project.settingsIn(root) });
}
