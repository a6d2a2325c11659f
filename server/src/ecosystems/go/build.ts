import { unlessSkipped } from '../../engine/model/errors';
import type { Dependency } from '../../engine/model/rule';
import type { Project, Query } from '../../engine/queries/project';
import { childOf, directoryOf } from '../../engine/text/paths';
import { isBelow } from '../../languages/go/edits/versions';
import {
  directoryNamedBy,
  findDirectory,
  modFileIn,
  modulesIn,
  nearestWorkspace,
  replacementAmong,
  workspaceOf,
  type Workspace,
} from '../../languages/go/semantics/modules';
import type { ModFile, Replacement, Requirement } from '../../languages/go/syntax/mod-file';

/** What the go command builds a root from, as far as the root's own files tell. */
export interface Build {
  readonly workspace: Workspace | undefined;
  /** The `go.mod` of the main module, or that of each member of the workspace. */
  readonly mainModules: readonly ModFile[];
  /** By path, each module that they require, other than one another. */
  readonly required: ReadonlyMap<string, RequiredModule>;
}

export interface RequiredModule {
  readonly path: string;
  /** The line that asks for the highest version, which is the one that Go selects. */
  readonly requirement: InFile<Requirement>;
  readonly replacement: InFile<Replacement> | undefined;
  /** Where its source is, if a `replace` line names a directory. */
  readonly directory: string | undefined;
}

export type InFile<Line> = Line & { readonly file: ModFile };

/** The root that a directory's own files make it part of: its workspace, or else itself. */
export const ownRoots: Query<string> = {
  keep: 'facts',
  compute(project, directory) {
    const workspace = workspaceAt(project, directory);
    if (!workspace) return directory;
    const home = directoryOf(workspace.file.path);
    // A module beside a `go.work` that does not list it is another root, and has the better claim to the directory.
    return workspaceAt(project, home) ? home : (workspace.members[0] ?? directory);
  },
};

/** A directory outside every module, such as one of scripts, counts as part of the workspace around it. */
function workspaceAt(project: Project, directory: string): Workspace | undefined {
  const isModule = project.list(directory).includes(childOf(directory, 'go.mod'));
  return unlessSkipped(() => (isModule ? workspaceOf : nearestWorkspace)(project, directory));
}

const builds: Query<Build> = {
  keep: 'result',
  compute(project, root) {
    const workspace = workspaceAt(project, root);
    const directories = workspace?.members.map((member) => asOnDisk(project, root, member)) ?? [root];
    const mainModules = [...new Set(directories)].flatMap((directory) => readableModFile(project, directory) ?? []);
    const replacements = [...(workspace ? [workspace.file] : []), ...mainModules].map((file) =>
      file.replacements.map((line) => ({ ...line, file })),
    );

    const required = new Map<string, RequiredModule>();
    const select = (requirement: InFile<Requirement>): void => {
      const path = requirement.module.text;
      const known = required.get(path)?.requirement;
      if (known && !isBelow(known.version.text, requirement.version.text)) return;
      const replacement = replacementAmong(replacements, path, requirement.version.text);
      const written = replacement && !replacement.version && directoryNamedBy(replacement.file, replacement.target);
      required.set(path, {
        path,
        requirement,
        replacement,
        directory: written ? asOnDisk(project, root, written) : undefined,
      });
    };
    mainModules.flatMap(requirementsIn).forEach(select);
    for (const { module } of mainModules) required.delete(module?.text ?? '');

    // A module in a directory can ask for more than the main modules do. They list whatever the build uses of that.
    const local = [...required.values()].flatMap(({ directory }) => readableModFile(project, directory) ?? []);
    for (const line of local.flatMap(requirementsIn)) if (required.has(line.module.text)) select(line);
    return { workspace, mainModules, required };
  },
};

export function buildOf(project: Project, root: string): Build {
  return project.get(builds, root);
}

export function readableModFile(project: Project, directory: string | undefined): ModFile | undefined {
  return directory === undefined ? undefined : unlessSkipped(() => modFileIn(project, directory));
}

function requirementsIn(file: ModFile): InFile<Requirement>[] {
  return file.requirements.map((line) => ({ ...line, file }));
}

/** Two spellings of one directory would get two sets of edits, of which one would be lost. */
function asOnDisk(project: Project, root: string, directory: string): string {
  return findDirectory(project.get(modulesIn, project.repositoryOf(childOf(root, 'go.mod'))), directory) ?? directory;
}

/** The modules of a dependency that a build requires. */
export function modulesOf({ required }: Build, { sources }: Dependency): RequiredModule[] {
  return sources.flatMap((source) => required.get(source) ?? []);
}

/** The Go dependencies that have packs, going by the settings of a directory. */
export function dependenciesAt(project: Project, directory: string): Dependency[] {
  return project.settingsIn(directory).catalog.dependencies.filter(({ ecosystem }) => ecosystem === 'go');
}

/** Those of them that a root requires. */
export function dependenciesUsedBy(project: Project, root: string): Dependency[] {
  const build = buildOf(project, root);
  return dependenciesAt(project, root).filter((dependency) => modulesOf(build, dependency).length > 0);
}

/** The module path and version whose source Go downloads. */
export function downloadOf({ requirement, replacement }: RequiredModule): { path: string; version: string } {
  return replacement?.version
    ? { path: replacement.target.text, version: replacement.version.text }
    : { path: requirement.module.text, version: requirement.version.text };
}
