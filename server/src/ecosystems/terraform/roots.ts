import { groupBy } from '../../engine/model/group-by';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf, nameOf } from '../../engine/text/paths';
import { isHandled } from '../../languages/file-types';
import { callGraph, callsTo, isDeployed, isExampleOf } from '../../languages/terraform/semantics/callers';
import { callsFrom, isUnitSource } from '../../languages/terraform/semantics/calls';
import {
  downloaderOf,
  isConfiguration,
  isVariablesFile,
  lockFileOf,
  moduleFiles,
  UNIT_FILE,
} from '../../languages/terraform/semantics/files';
import { modulesOf } from '../../languages/terraform/semantics/module-tree';
import { ownerOfVariables } from '../../languages/terraform/semantics/tfvars';
import { unitIn } from '../../languages/terraform/terragrunt/unit';

/** Which roots a file serves. A root is a module that is deployed, a Terragrunt unit, or a library. */

/** A module that only its examples and tests call is there for other people, who may run any release that it allows. */
function isLibrary(project: Project, directory: string): boolean {
  const hasFiles = moduleFiles(project, directory).length > 0;
  return hasFiles && callsTo(project, directory).every(({ caller }) => isExampleOf(project, caller, directory));
}

interface RootIndex {
  readonly byModule: ReadonlyMap<string, readonly string[]>;
  /** By file, the units that Terragrunt reads it for. */
  readonly readers: ReadonlyMap<string, readonly string[]>;
  /** By each name of a file that symbolic links put in several modules, the roots of them all. */
  readonly linked: ReadonlyMap<string, readonly string[]>;
}

const rootIndex: Query<RootIndex> = {
  keep: 'facts',
  compute(project, repository) {
    const directories = [...project.get(callGraph, repository).directories];
    const byModule = new Map<string, string[]>();
    const readers = new Map<string, string[]>();
    const addRoot = (root: string): void => {
      for (const module of modulesOf(project, root)) append(byModule, module, root);
      for (const path of unitIn(project, root)?.files ?? []) append(readers, path, root);
    };
    directories.filter((directory) => isDeployed(project, directory) || isLibrary(project, directory)).forEach(addRoot);
    // What is left is a cycle of calls that nothing leads into.
    for (const directory of directories) {
      if (!byModule.has(directory) && moduleFiles(project, directory).length > 0) addRoot(directory);
    }
    return { byModule, readers, linked: linkedFiles(project, byModule) };
  },
};

function linkedFiles(project: Project, byModule: RootIndex['byModule']): RootIndex['linked'] {
  const modules = [...byModule.keys()].filter((module) => downloaderOf(module) === undefined);
  const files = modules.flatMap((module) => moduleFiles(project, module));
  const linked = new Map<string, string[]>();
  for (const [target, names] of groupBy(files, (path) => project.withoutLinks(path))) {
    if (names.every((name) => name === target)) continue;
    const roots = [...new Set(names.flatMap((path) => byModule.get(directoryOf(path)) ?? []))];
    for (const path of [target, ...names]) linked.set(path, roots);
  }
  return linked;
}

function append(lists: Map<string, string[]>, key: string, item: string): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

interface DirectoryRoots {
  readonly ofModule: readonly string[];
  /** For the files that have other roots than their module's. */
  readonly ofFiles: readonly { readonly path: string; readonly roots: readonly string[]; readonly isLinked: boolean }[];
}

/** A query of its own, so that a change to one call affects only the modules behind it. */
const rootsInDirectory: Query<DirectoryRoots> = {
  keep: 'facts',
  compute(project, directory) {
    const { byModule, readers, linked } = project.get(rootIndex, project.repositoryOf(directory));
    const ofModule = byModule.get(directory) ?? [directory];
    const special = project.list(directory).filter((path) => readers.has(path) || linked.has(path));
    const ofFiles = special.map((path) => {
      const asCode = linked.get(path) ?? (isConfiguration(path) ? ofModule : []);
      return { path, roots: [...new Set([...asCode, ...(readers.get(path) ?? [])])], isLinked: linked.has(path) };
    });
    return { ofModule, ofFiles };
  },
};

export function isLinked(project: Project, path: string): boolean {
  return project.get(rootsInDirectory, directoryOf(path)).ofFiles.some((file) => file.path === path && file.isLinked);
}

export function rootsOf(project: Project, path: string): readonly string[] {
  const downloader = downloaderOf(path);
  if (downloader !== undefined) return [downloader];
  const directory = (isVariablesFile(path) ? ownerOfVariables(project, path) : undefined) ?? directoryOf(path);
  // A lock file counts only where its own directory is the root.
  if (path === lockFileOf(directory)) return [directory];
  const { ofModule, ofFiles } = project.get(rootsInDirectory, directory);
  return ofFiles.find((file) => file.path === path)?.roots ?? ofModule;
}

export function filesPulledInBy(project: Project, path: string): string[] {
  const directory = directoryOf(path);
  const unit = nameOf(path) === UNIT_FILE ? unitIn(project, directory) : undefined;
  // A unit's source may stand in a file that many units include, and lead elsewhere for each of them.
  const written = isConfiguration(path) ? callsFrom(project, directory, path) : [];
  const calls = unit ? callsFrom(project, directory).filter(isUnitSource) : written;
  const modules = calls.flatMap((call) => (call.directory === undefined ? [] : moduleFiles(project, call.directory)));
  return [...(unit?.files.filter(isHandled) ?? []), ...modules].filter((file) => file !== path);
}
