import type { Bump } from '../check/ecosystem';
import { goalOf, type Goal } from '../check/goal';
import type { HostedProject } from '../check/host';
import { modulesInUse, type ModuleUse } from '../check/modules';
import type { Selection } from '../check/selection';
import type { Fix } from '../model/fix';
import { reachedVersion } from '../model/module-version';
import type { Upgrade } from '../model/rule';
import { atLeast, shortVersion, startOfSeries } from '../model/version';
import type { FileEdit } from '../text/edits';

/** Raising one dependency in one module. */
export interface ModuleBump extends ModuleUse, Goal, Omit<Bump, 'edits'> {
  /** Has no edits if there is no pin to raise. */
  readonly fix: Fix;
  /** The steps that it takes the module through before the last one. */
  readonly passes: readonly Upgrade[];
}

/** The bumps that a selection asks for in the modules of some files. */
export function planBumps(project: HostedProject, paths: readonly string[], selection: Selection): ModuleBump[] {
  const catalogs = new Set(paths.map((path) => project.settings(path).catalog));
  const uses = modulesInUse(project, paths, ({ id }) =>
    [...catalogs].some((catalog) => goalOf(catalog, selection, id)),
  );

  return uses.flatMap((use): ModuleBump[] => {
    const { dependency, module, path } = use;
    const settings = project.settings(path);
    const goal = goalOf(settings.catalog, selection, dependency.id);
    if (!goal) return [];
    const bump = project.ecosystemOf(dependency).bump(project, module.root, goal.upgrade, goal.version);
    const edits: FileEdit[] = [...bump.edits];
    const notes = [...bump.notes];

    const stated = settings.versions.get(dependency.id);
    if (stated && !atLeast(startOfSeries(stated.version), goal.version)) {
      const text = stated.version.startsWith('v') ? `v${goal.version}` : goal.version;
      if (stated.place) edits.push({ ...stated.place, text });
      else notes.push(`An editor setting names ${dependency.id} ${stated.version}. Change it to ${text}.`);
    }
    const fix: Fix = { title: `Raise ${dependency.title} to ${shortVersion(goal.version)}`, safety: 'safe', edits };
    const from = reachedVersion(module) ?? '0.0.0';
    const passes = settings.catalog
      .steps(dependency.id)
      .filter((step) => !atLeast(from, step.version) && !atLeast(step.version, goal.upgrade.version));
    return [{ ...use, ...goal, fix, passes, commands: bump.commands, notes }];
  });
}
