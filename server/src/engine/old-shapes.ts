import { unlessRefused } from './errors';
import { moduleVersion } from './modules';
import { directoryOf } from './paths';
import type { Project, Query } from './project';
import type { Rule } from './rule';
import { contained, languagesOf, runRule } from './run-rule';
import { atLeast } from './version';

/** By dependency id, the version of the earliest stop that something breaks on. */
type Stops = Readonly<Record<string, string>>;

const inFile: Query<Stops> = {
  keep: 'facts',
  compute(project, path) {
    const stops: Record<string, string> = {};
    const languages = languagesOf(project, path);
    const text = languages.length === 0 ? undefined : unlessRefused(() => project.text(path));
    if (text === undefined) return stops;
    const { catalog } = project.settings(path);
    for (const language of languages) {
      // Candidates come in order of version, so the first hit for a dependency settles it.
      for (const rule of catalog.prefilter(language.id).candidates(text)) {
        const { dependency } = rule.upgrade;
        if (dependency.id in stops || rule.impact !== 'breaks' || rule.anyVersion || rule.until) continue;
        const hits = contained(rule.id, [], () =>
          runRule(language, { project, file: { path, text }, rule, module: moduleVersion(project, dependency, path) }),
        );
        if (hits?.length) stops[dependency.id] = catalog.stopOf(rule.upgrade).version;
      }
    }
    return stops;
  },
};

const inDirectory: Query<Stops> = {
  keep: 'facts',
  compute(project, directory) {
    const stops: Record<string, string> = {};
    for (const path of project.list(directory)) {
      for (const [id, version] of Object.entries(project.get(inFile, path))) {
        if (!atLeast(version, stops[id] ?? version) || !(id in stops)) stops[id] = version;
      }
    }
    return stops;
  },
};

/** Whether the earliest stop that a file or its neighbours break on is the rule's own. */
export function showsOldShape(project: Project, path: string, rule: Rule): boolean {
  const stop = project.settings(path).catalog.stopOf(rule.upgrade);
  return project.get(inDirectory, directoryOf(path))[rule.upgrade.dependency.id] === stop.version;
}
