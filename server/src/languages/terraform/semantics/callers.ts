import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf, relativePath } from '../../../engine/text/paths';
import { isTerraformFile } from '../../file-types';
import { blocksOfType } from '../syntax/tree';
import { unitIn } from '../terragrunt/unit';
import { callsFrom, isUnitSource, type ModuleCall } from './calls';
import { documentsHolding, downloaderOf, lockFileOf, moduleFiles } from './files';
import { callsWithin, downloadOf, modulesOf } from './module-tree';

/** Who calls a module, and whether it is deployed as it is. */

interface CallGraph {
  /** Each directory with Terraform's or Terragrunt's files that the search finds, and all that those call. */
  readonly directories: ReadonlySet<string>;
  /** By the directory that they call. */
  readonly calls: ReadonlyMap<string | undefined, readonly ModuleCall[]>;
}

export const callGraph: Query<CallGraph> = {
  keep: 'facts',
  compute(project, repository) {
    const directories = new Set(project.walk(repository).filter(isTerraformFile).map(directoryOf));
    const calls: ModuleCall[] = [];
    // The set grows as it is gone through, since calls also lead where the search does not go, such as into `vendor`.
    for (const caller of directories) {
      for (const call of callsFrom(project, caller)) {
        if (call.directory === undefined) continue;
        directories.add(call.directory);
        calls.push(call);
      }
    }
    return { directories, calls: groupBy(calls, ({ directory }) => directory) };
  },
};

/** A query of its own, so that a change to one call affects only the module that it calls. */
const callsToDirectory: Query<readonly ModuleCall[]> = {
  keep: 'facts',
  compute(project, directory) {
    const root = downloaderOf(directory);
    const calls =
      root === undefined
        ? project.get(callGraph, project.repositoryOf(directory)).calls
        : project.get(callsOfRoot, root);
    return calls.get(directory) ?? [];
  },
};

const callsOfRoot: Query<CallGraph['calls']> = {
  keep: 'facts',
  compute(project, root) {
    const calls = modulesOf(project, root).flatMap((module) => callsWithin(project, root, module));
    return groupBy(calls, (call) => call.directory ?? downloadOf(project, root, call));
  },
};

export function callsTo(project: Project, directory: string): readonly ModuleCall[] {
  return project.get(callsToDirectory, directory);
}

/** The directories of the Terragrunt units that have a module as their source. */
export function unitsCalling(project: Project, directory: string): string[] {
  return callsTo(project, directory)
    .filter(isUnitSource)
    .map(({ caller }) => caller);
}

/** `examples` or `test` in a module's directory, or in one above it. `envs/test` is not such a folder. */
const EXAMPLE_FOLDER = /^(\.\.\/)*(examples?|tests?|fixtures)(\/|$)/;
const BACKEND = /\b(backend|cloud)"?\s*["{:]|\bbackend\s+\w+\s*\{/;

export function isInExampleFolder(path: string, module: string): boolean {
  return EXAMPLE_FOLDER.test(relativePath(module, path));
}

/** An environment may be named `test` too, but it keeps its state somewhere. */
export function isExampleOf(project: Project, caller: string, module: string): boolean {
  return isInExampleFolder(caller, module) && !project.get(keepsState, caller);
}

const keepsState: Query<boolean> = {
  keep: 'facts',
  compute: (project, directory) =>
    unitIn(project, directory) !== undefined ||
    documentsHolding(project, directory, (text) => BACKEND.test(text) && /\bterraform"?\s*[{:]/.test(text))
      .flatMap((document) => blocksOfType(document, 'terraform'))
      .some(({ blocks }) => blocks.some(({ type }) => type === 'backend' || type === 'cloud')),
};

/** Whether somebody runs Terraform or Terragrunt in a directory: nothing calls it, or it has state or a lock file. */
export function isDeployed(project: Project, directory: string): boolean {
  if (unitIn(project, directory)) return true;
  if (moduleFiles(project, directory).length === 0) return false;
  const calls = callsTo(project, directory);
  if (calls.length === 0) return true;
  if (downloaderOf(directory) !== undefined) return false;
  // A module that is written for Terragrunt often has an empty `backend` block, which each unit fills in.
  if (!calls.some(isUnitSource) && project.get(keepsState, directory)) return true;
  return project.list(directory).includes(lockFileOf(directory));
}

/** Whether a module is at the top of some configuration. */
export function isTopModule(project: Project, directory: string): boolean {
  return isDeployed(project, directory) || callsTo(project, directory).some(isUnitSource);
}

/** Where a module's objects are in state: the root's directory and the prefix of their addresses. */
interface Instance {
  readonly directory: string;
  readonly prefix: string;
}

const MOST_INSTANCES = 20;

export function instancesOf(project: Project, start: string): Instance[] {
  const instances: Instance[] = [];
  const below = new Set<string>();
  const climb = (directory: string, prefix: string): void => {
    if (instances.length === MOST_INSTANCES) return;
    below.add(directory);
    const calls = callsTo(project, directory).filter(({ caller }) => !below.has(caller));
    if (calls.length === 0 || isDeployed(project, directory)) instances.push({ directory, prefix });
    for (const { caller, name, inputs } of calls) {
      const key = inputs.includes('count') || inputs.includes('for_each') ? '[<key>]' : '';
      climb(caller, name === undefined ? prefix : `module.${name}${key}.${prefix}`);
    }
    below.delete(directory);
  };
  climb(start, '');
  return instances;
}
