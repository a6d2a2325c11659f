import { groupBy } from '../../engine/model/group-by';
import type { Project, Query } from '../../engine/queries/project';
import { childOf, directoryOf, nameOf } from '../../engine/text/paths';
import { moduleDirectoryOf, modulesIn, nearestWorkspace } from '../../languages/go/semantics/modules';
import { isImportable } from '../../languages/go/semantics/packages';
import { buildOf, dependenciesUsedBy, ownRoots, readableModFile } from './build';

/**
 * A root is a main module, or a `go.work` with its members. A module that a root reaches through a local `replace` is
 * still a root of its own, and its packages serve both. Its tests, scripts and `go.mod` serve only itself.
 */

export function rootsOf(project: Project, path: string): readonly string[] {
  const module = moduleDirectoryOf(project, path);
  return isImportable(path) ? project.get(rootsBuilding, module) : [rootOfFile(project, path)];
}

export function rootsPinnedBy(project: Project, path: string): readonly string[] {
  return nameOf(path) === 'go.mod' ? project.get(rootsBuilding, directoryOf(path)) : [rootOfFile(project, path)];
}

export function filesPulledInBy(project: Project, path: string): readonly string[] {
  const root = rootOfFile(project, path);
  const used = dependenciesUsedBy(project, root);
  if (used.length === 0) return [];
  const { mainModules, required } = buildOf(project, root);
  const filesOf = (module: string): string[] =>
    project.walk(module).filter((file) => moduleDirectoryOf(project, file) === module);

  // The source of a dependency that has packs is what its rules describe, not what they are meant to check.
  const libraries = used.flatMap(({ sources }) => sources);
  const replaced = [...required.values()].flatMap(({ path: module, replacement, directory }) =>
    replacement?.file.path === path && directory !== undefined && !libraries.includes(module) ? [directory] : [],
  );
  const members = nameOf(path) === 'go.work' ? mainModules.map((file) => directoryOf(file.path)) : [];
  return [...members.flatMap(filesOf), ...replaced.flatMap(filesOf).filter(isImportable)];
}

/** The root that a file is part of, apart from those that reach it through `replace`. */
export function rootOfFile(project: Project, path: string): string {
  const [member] = (nameOf(path) === 'go.work' && nearestWorkspace(project, directoryOf(path))?.members) || [];
  const own = project.get(ownRoots, moduleDirectoryOf(project, path));
  // Only its members lead to a workspace whose directory holds another module.
  return member === undefined || buildOf(project, own).workspace?.file.path === path
    ? own
    : project.get(ownRoots, member);
}

/** Every root of the repository that builds a module from its directory. */
export function rootsReaching(project: Project, module: string): string[] {
  // A loose file has no module to replace, and may lie in a home directory that would take long to search.
  if (!readableModFile(project, module)) return [];
  const index = project.get(rootsByLocalModule, project.repositoryOf(childOf(module, 'go.mod')));
  return index.get(module)?.map(({ root }) => root) ?? [];
}

const rootsByLocalModule: Query<ReadonlyMap<string, readonly { readonly root: string }[]>> = {
  keep: 'facts',
  compute(project, repository) {
    const roots = new Set(project.get(modulesIn, repository).map((module) => project.get(ownRoots, module)));
    const pairs = [...roots].flatMap((root) => localModulesOf(project, root).map((module) => ({ root, module })));
    return groupBy(pairs, ({ module }) => module);
  },
};

/** The directories of a root's main modules, and of those that it reaches through `replace`. */
function localModulesOf(project: Project, root: string): string[] {
  const { mainModules, required } = buildOf(project, root);
  const replaced = [...required.values()].flatMap(({ directory }) => directory ?? []);
  return [...mainModules.map(({ path }) => directoryOf(path)), ...replaced];
}

/**
 * A module's own root comes first. A `go.mod` lists all that its build imports, so another root that requires no
 * dependency with packs builds no package that an upgrade concerns, and must not hold back a fix.
 */
const rootsBuilding: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, module) {
    const others = rootsReaching(project, module).filter((root) => dependenciesUsedBy(project, root).length > 0);
    return [...new Set([project.get(ownRoots, module), ...others])];
  },
};
