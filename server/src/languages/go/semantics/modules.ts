import type { Dependency } from '../../../engine/model/rule';
import type { Project, Query } from '../../../engine/queries/project';
import { ancestors, childOf, directoryOf, isWithin, resolvePath } from '../../../engine/text/paths';
import { parseModFile, type ModFile, type Requirement } from '../syntax/mod-file';
import type { Token } from '../syntax/scanned-text';

export const modFiles: Query<ModFile | undefined> = {
  keep: 'result',
  compute(project, path) {
    const text = project.text(path);
    return text === undefined ? undefined : parseModFile(path, text);
  },
};

/** The nearest directory, this one included, that holds a file of this name. */
function nearestHolding(name: string): Query<string | undefined> {
  const query: Query<string | undefined> = {
    keep: 'facts',
    compute(project, directory) {
      if (project.list(directory).includes(childOf(directory, name))) return directory;
      const [, parent] = ancestors(directory);
      return parent === undefined ? undefined : project.get(query, parent);
    },
  };
  return query;
}

export const moduleRoots = nearestHolding('go.mod');
const workspaceRoots = nearestHolding('go.work');

export function modFileIn(project: Project, root: string): ModFile | undefined {
  return project.get(modFiles, childOf(root, 'go.mod'));
}

/** The directory that a `use` or `replace` line names. The go command takes either kind of slash on Windows. */
export function directoryNamedBy(file: ModFile, written: Token): string {
  return resolvePath(directoryOf(file.path), written.text.replaceAll('\\', '/'));
}

/** The `go.work` that a module is part of, with the directories of all its modules. */
export function workspaceOf(project: Project, root: string): { file: ModFile; members: string[] } | undefined {
  const directory = project.get(workspaceRoots, root);
  const file = directory === undefined ? undefined : project.get(modFiles, childOf(directory, 'go.work'));
  const members = file?.uses.map((use) => directoryNamedBy(file, use)) ?? [];
  // This compares as the platform does: on Windows, `use ./API` names the folder `api`.
  const isRoot = (member: string): boolean => isWithin(member, root) && isWithin(root, member);
  return file && members.some(isRoot) ? { file, members } : undefined;
}

/** The lines of a `go.mod` that require a dependency. There is one at most, unless a merge has gone wrong. */
export function requirementsOf(file: ModFile | undefined, { sources }: Dependency): Requirement[] {
  return file?.requirements.filter(({ module }) => sources.includes(module.text)) ?? [];
}
