import { unlessSkipped } from '../model/errors';
import type { Rule } from '../model/rule';
import { compareVersions } from '../model/version';
import { directoryOf } from '../text/paths';
import type { HostedProject, HostedQuery } from './host';
import { oldestRootOf } from './roots';
import { catchRuleError, runRule } from './run-rule';

/** By dependency id, the version of the earliest stop that something breaks on. */
type Stops = Readonly<Record<string, string>>;

const inFile: HostedQuery<Stops> = {
  keep: 'facts',
  compute(project, path) {
    const stops: Record<string, string> = {};
    const languages = project.languagesOf(path);
    const text = languages.length === 0 ? undefined : unlessSkipped(() => project.text(path));
    if (text === undefined) return stops;
    const { catalog } = project.settings(path);
    for (const language of languages) {
      // Candidates come in order of version, so the first hit for a dependency settles it.
      for (const rule of catalog.prefilter(language.id).candidates(text)) {
        const { dependency } = rule.upgrade;
        if (dependency.id in stops || rule.impact !== 'breaks' || rule.anyVersion || rule.until) continue;
        const hits = catchRuleError(rule.id, [], () =>
          runRule(project, language, {
            file: { path, text },
            rule,
            root: oldestRootOf(project, dependency, path),
          }),
        );
        if (hits?.some(({ isSilent }) => !isSilent)) stops[dependency.id] = catalog.stopOf(rule.upgrade).version;
      }
    }
    return stops;
  },
};

const inDirectory: HostedQuery<Stops> = {
  keep: 'facts',
  compute(project, directory) {
    const checked = project.list(directory).filter((path) => !project.isIgnored(path));
    return earliestOf(checked.map((path) => project.get(inFile, path)));
  },
};

function earliestOf(all: readonly Stops[]): Stops {
  const latestFirst = all.flatMap((stops) => Object.entries(stops)).sort(([, a], [, b]) => compareVersions(b, a));
  return Object.fromEntries(latestFirst);
}

/**
 * Whether a module of unknown version is evidently from just before a rule's upgrade: the earliest stop that the file
 * or its neighbours break on is the rule's own.
 */
export function showsOldShape(project: HostedProject, path: string, rule: Rule): boolean {
  const stop = project.settings(path).catalog.stopOf(rule.upgrade);
  // An ignored file is still checked when the user names it.
  const stops = earliestOf([project.get(inDirectory, directoryOf(path)), project.get(inFile, path)]);
  return stops[rule.upgrade.dependency.id] === stop.version;
}
