import type { RuleScope } from '../../../engine/check/kind';
import { hasReached } from '../../../engine/model/root-version';
import type { Dependency } from '../../../engine/model/rule';
import type { Project, Query } from '../../../engine/queries/project';
import {
  ancestors,
  childOf,
  directoryOf,
  isWithin,
  nameOf,
  relativePath,
  resolvePath,
} from '../../../engine/text/paths';
import { isBelow } from '../edits/versions';
import { parseModFile, type ModFile, type Replacement, type Requirement } from '../syntax/mod-file';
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

/** The directories of the modules in a directory or below it. */
export const modulesIn: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    project.walk(directory).flatMap((path) => (nameOf(path) === 'go.mod' ? [directoryOf(path)] : [])),
};

export function modFileIn(project: Project, directory: string): ModFile | undefined {
  return project.get(modFiles, childOf(directory, 'go.mod'));
}

/** A module's `go` line without its patch number, such as `1.23`. */
export function goReleaseOf(project: Project, module: string): string | undefined {
  return /^\d+\.\d+/.exec(modFileIn(project, module)?.go?.text ?? '')?.[0];
}

/** Whether `go build ./...` passes over a file of a module, for its name or that of a directory. */
export function isPassedOver(module: string, path: string): boolean {
  return /(^|\/)([_.]|testdata\/)/.test(relativePath(module, path));
}

/** The directory of the nearest `go.mod` above a file. Outside any module, the file's own directory stands in. */
export function moduleDirectoryOf(project: Project, path: string): string {
  return project.get(moduleRoots, directoryOf(path)) ?? directoryOf(path);
}

/** The directory that a `use` or `replace` line names. The go command takes either kind of slash on Windows. */
export function directoryNamedBy(file: ModFile, written: Token): string {
  return resolvePath(directoryOf(file.path), written.text.replaceAll('\\', '/'));
}

export interface Workspace {
  readonly file: ModFile;
  /** The directories of its modules. */
  readonly members: readonly string[];
}

const workspaces: Query<Workspace | undefined> = {
  keep: 'result',
  compute(project, path) {
    const file = project.get(modFiles, path);
    return file && { file, members: file.uses.map((use) => directoryNamedBy(file, use)) };
  },
};

/** The `go.work` that the go command finds from a directory, whether or not that lists the directory's module. */
export function nearestWorkFile(project: Project, directory: string): string | undefined {
  const holder = project.get(workspaceRoots, directory);
  return holder === undefined ? undefined : childOf(holder, 'go.work');
}

export function nearestWorkspace(project: Project, directory: string): Workspace | undefined {
  const path = nearestWorkFile(project, directory);
  return path === undefined ? undefined : project.get(workspaces, path);
}

/** The `go.work` that a module is part of. */
export function workspaceOf(project: Project, module: string): Workspace | undefined {
  const workspace = nearestWorkspace(project, module);
  return workspace && findDirectory(workspace.members, module) !== undefined ? workspace : undefined;
}

/** The `replace` line that applies to one of a module's requirements. One in its `go.work` comes first. */
export function replacementOf(project: Project, module: string, path: string): Replacement | undefined {
  const own = modFileIn(project, module);
  const required = own?.requirements.find((line) => line.module.text === path)?.version.text;
  const linesByFile = [workspaceOf(project, module)?.file, own].map((file) => file?.replacements ?? []);
  return replacementAmong(linesByFile, path, required);
}

/** The first file that replaces the module decides, and there a line for this one version comes before one for all. */
export function replacementAmong<Line extends Replacement>(
  linesByFile: readonly (readonly Line[])[],
  path: string,
  version: string | undefined,
): Line | undefined {
  for (const lines of linesByFile) {
    const applying = lines.filter(({ module, only }) => module.text === path && (!only || only.text === version));
    if (applying.length > 0) return applying.find(({ only }) => only) ?? applying[0];
  }
  return undefined;
}

/** A directory as a list spells it. On Windows, `use ./API` names the folder `api`. */
export function findDirectory(directories: readonly string[], wanted: string): string | undefined {
  if (directories.includes(wanted)) return wanted;
  return directories.find((each) => each.length === wanted.length && isWithin(each, wanted));
}

/** The lines of a `go.mod` that require a dependency. There is one at most, unless a merge has gone wrong. */
export function requirementsOf(file: ModFile | undefined, { sources }: Dependency): Requirement[] {
  return file?.requirements.filter(({ module }) => sources.includes(module.text)) ?? [];
}

/**
 * Whether a root's upgrade raises a module's `go` line, or has done so. That takes a requirement in the module's own
 * `go.mod`, which may have stayed behind a workspace or a root that reaches it through `replace`.
 */
export function goLineFollows({ project, module, rule, root }: RuleScope): boolean {
  return requirementsOf(modFileIn(project, module), rule.upgrade.dependency).some(
    ({ version }) => !hasReached(root, rule.since) || !isBelow(version.text, rule.since),
  );
}
