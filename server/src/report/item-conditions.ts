import type { HostedProject } from '../engine/check/host';
import { unlessSkipped } from '../engine/model/errors';
import type { RootVersion } from '../engine/model/root-version';
import type { Dependency, ManualItem } from '../engine/model/rule';
import { escapeRegExp } from '../engine/text/escape';

/** Decides `ifPresent`. A dependency's files are searched once, for the names in all of its packs. */
export class ItemConditions {
  /** By dependency and name, the roots with a file that holds the name. */
  private readonly holders = new Map<string, ReadonlyMap<string, ReadonlySet<string>>>();

  constructor(
    private readonly project: HostedProject,
    private readonly paths: readonly string[],
  ) {}

  holds({ ifPresent }: ManualItem, dependency: Dependency, roots: readonly RootVersion[]): boolean {
    if (!ifPresent) return true;
    const holders = this.holders.get(dependency.id) ?? this.search(dependency);
    this.holders.set(dependency.id, holders);
    return ifPresent.some((name) => roots.some(({ root }) => holders.get(name)?.has(root)));
  }

  private search(dependency: Dependency): Map<string, Set<string>> {
    const { project } = this;
    const ecosystem = project.ecosystemOf(dependency);
    const paths = this.paths.filter((path) => ecosystem.handles(path));
    const searches = namesOf(project, paths, dependency).map((name) => ({
      name,
      pattern: patternOf(name),
      roots: new Set<string>(),
    }));
    const downloads = paths.flatMap((path) => unlessSkipped(() => ecosystem.downloadsIn?.(project, path)) ?? []);
    for (const path of new Set([...paths, ...downloads.flatMap(({ files }) => files)])) {
      const text = unlessSkipped(() => project.text(path)) ?? '';
      for (const { roots } of searches.filter(({ pattern }) => pattern.test(text))) {
        for (const root of ecosystem.rootsOf(project, path)) roots.add(root);
      }
    }
    return new Map(searches.map(({ name, roots }) => [name, roots]));
  }
}

function namesOf(project: HostedProject, paths: readonly string[], { id }: Dependency): string[] {
  const items = [...new Set(paths.map((path) => project.settings(path).catalog))]
    .flatMap((catalog) => catalog.steps(id))
    .flatMap(({ dependency, rollout, manual, expect }) => [dependency.rollout ?? [], rollout, manual, expect].flat());
  return [...new Set(items.flatMap(({ ifPresent = [] }) => ifPresent))];
}

/** Finds a name as a whole word, so that `google_project` is not found in `google_project_service`. */
function patternOf(name: string): RegExp {
  const start = /^\w/.test(name) ? '\\b' : '';
  const end = /\w$/.test(name) ? '\\b' : '';
  return new RegExp(start + escapeRegExp(name.replace(/\*$/, '')) + end);
}
