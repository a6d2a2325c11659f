import type { Bump } from './ecosystem';
import { ecosystemOf, modulesInUse, reached, type ModuleUse } from './modules';
import type { Project } from './project';
import type { Fix, Upgrade } from './rule';
import { goalOf, type Goal, type Selection } from './selection';
import type { FileEdit } from './text';
import { atLeast, shortVersion, startOfSeries } from './version';

/** Raising one dependency in one module. */
export interface ModuleBump extends ModuleUse, Goal, Omit<Bump, 'edits'> {
  /** Has no edits if there is no pin to raise. */
  readonly fix: Fix;
  /** The steps that it takes the module through before the last one. */
  readonly passes: readonly Upgrade[];
}

/** The bumps that a selection asks for in the modules of some files. Run it through `settle`. */
export function planBumps(project: Project, paths: readonly string[], selection: Selection): ModuleBump[] {
  const catalogs = new Set(paths.map((path) => project.settings(path).catalog));
  const uses = modulesInUse(project, paths, ({ id }) =>
    [...catalogs].some((catalog) => goalOf(catalog, selection, id)),
  );

  return uses.flatMap((use): ModuleBump[] => {
    const { dependency, module, path } = use;
    const settings = project.settings(path);
    const goal = goalOf(settings.catalog, selection, dependency.id);
    if (!goal) return [];
    const bump = ecosystemOf(project, dependency).bump(project, module.root, goal.upgrade, goal.version);
    const edits: FileEdit[] = [...bump.edits];
    const notes = [...bump.notes];

    const stated = settings.versions.get(dependency.id);
    if (stated && !atLeast(startOfSeries(stated.version), goal.version)) {
      const text = stated.version.startsWith('v') ? `v${goal.version}` : goal.version;
      if (stated.place) edits.push({ ...stated.place, text });
      else notes.push(`An editor setting names ${dependency.id} ${stated.version}. Change it to ${text}.`);
    }
    const fix: Fix = { title: `Raise ${dependency.title} to ${shortVersion(goal.version)}`, safety: 'safe', edits };
    const from = reached(module) ?? '0.0.0';
    const passes = settings.catalog
      .steps(dependency.id)
      .filter((step) => !atLeast(from, step.version) && !atLeast(step.version, goal.upgrade.version));
    return [{ ...use, ...goal, fix, passes, commands: bump.commands, notes }];
  });
}
