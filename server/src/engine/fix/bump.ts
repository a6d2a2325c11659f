import type { Bump } from '../check/ecosystem';
import { goalOf, type Goal } from '../check/goal';
import type { HostedProject } from '../check/host';
import { rootsInUse, type RootUse } from '../check/roots';
import type { Selection } from '../check/selection';
import type { Fix } from '../model/fix';
import { groupBy } from '../model/group-by';
import { reachedVersion } from '../model/root-version';
import type { Upgrade } from '../model/rule';
import { atLeast, shortVersion, startOfSeries } from '../model/version';
import type { FileEdit } from '../text/edits';

/** Where a run is to take one dependency of one root. */
export interface RootGoal extends RootUse, Goal, Pick<Selection, 'reach'> {}

/** Raising one dependency in one root. A root's bumps share one list of edits, and so are made together or not at all. */
export interface RootBump extends RootGoal, Omit<Bump, 'edits'> {
  /** Has no edits if there is no pin to raise. */
  readonly fix: Fix;
  /** The steps that it takes the root through before the last one. */
  readonly passes: readonly Upgrade[];
}

/** The goals that a selection sets for the roots of some files. */
export function goalsFor(project: HostedProject, paths: readonly string[], selection: Selection): RootGoal[] {
  const catalogs = [...new Set(paths.map((path) => project.settings(path).catalog))];
  const uses = rootsInUse(project, paths, ({ id }) => catalogs.some((catalog) => goalOf(catalog, selection, id)));
  return [...groupBy(uses, ({ dependency }) => dependency.id).values()].flatMap((all) => {
    const selected = all.filter(({ root }) => selection.reach?.selects(root.root) ?? true);
    // Paths that select no root, such as a shared module's, ask for the roots that they serve.
    return (selected.length > 0 ? selected : all).flatMap((use) => {
      const goal = goalOf(project.settings(use.path).catalog, selection, use.dependency.id);
      return goal ? [{ ...use, ...goal, reach: selection.reach }] : [];
    });
  });
}

/** Names what is bumped as a whole. One directory can be a root in several ecosystems. */
export function bumpKey({ dependency, root }: Pick<RootUse, 'dependency' | 'root'>): string {
  return `${dependency.ecosystem} ${root.root}`;
}

/** Solves each root's goals together. `staying` holds the `bumpKey` of each root whose pins will not be raised after all. */
export function planBumps(
  project: HostedProject,
  goals: readonly RootGoal[],
  staying: ReadonlyMap<string, unknown> = new Map(),
): RootBump[] {
  const byRoot = groupBy(goals, bumpKey);
  return [...byRoot.values()].flatMap((ofRoot) => {
    const [{ dependency, root, reach }] = ofRoot;
    const isBumped = (other: string): boolean => {
      const key = bumpKey({ dependency, root: { root: other } });
      return other === root.root || (byRoot.has(key) && !staying.has(key));
    };
    const isGiven = (path: string): boolean => reach?.isGiven(path) ?? true;
    const bump = project.ecosystemOf(dependency).bump(project, { root: root.root, goals: ofRoot, isBumped, isGiven });
    const stated = ofRoot.map((goal) => raiseStated(project, goal));
    const edits = [bump, ...stated].flatMap((part) => part.edits);
    const notes = [bump, ...stated].flatMap((part) => part.notes);
    return ofRoot.map((goal, index) => ({
      ...goal,
      fix: { title: `Raise ${goal.dependency.title} to ${shortVersion(goal.version)}`, safety: 'safe' as const, edits },
      passes: stepsPassed(project, goal),
      commands: bump.commands,
      obstacle: bump.obstacle,
      notes: index === 0 ? notes : [],
    }));
  });
}

/** The version in `breakwater.yaml` follows the pins. */
function raiseStated(project: HostedProject, goal: RootGoal): { edits: FileEdit[]; notes: string[] } {
  const { id } = goal.dependency;
  const stated = project.settingsIn(goal.root.root).versions.get(id);
  if (!stated || atLeast(startOfSeries(stated.version), goal.version)) return { edits: [], notes: [] };
  const text = stated.version.startsWith('v') ? `v${goal.version}` : goal.version;
  return stated.place
    ? { edits: [{ ...stated.place, text }], notes: [] }
    : { edits: [], notes: [`An editor setting names ${id} ${stated.version}. Change it to ${text}.`] };
}

function stepsPassed(project: HostedProject, { dependency, root, path, upgrade }: RootGoal): Upgrade[] {
  const from = reachedVersion(root) ?? '0.0.0';
  const steps = project.settings(path).catalog.steps(dependency.id);
  return steps.filter((step) => !atLeast(from, step.version) && !atLeast(step.version, upgrade.version));
}
