import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf, resolvePath } from '../../../engine/text/paths';
import { blocksOfType, literalOf } from '../syntax/tree';
import { documentHolding, isConfiguration } from './files';

/** A `module` block whose source is a local directory. */
export interface ModuleCall {
  readonly path: string;
  readonly name: string;
  /** The directory that it calls. */
  readonly directory: string;
  /** The names of its arguments. */
  readonly inputs: readonly string[];
}

/** Every file of the repository is searched for calls, and only those that match this are parsed. */
const LOCAL_SOURCE = /source"?\s*[=:]\s*"\./;

export const callsInFile: Query<readonly ModuleCall[]> = {
  keep: 'facts',
  compute(project, path) {
    const document = documentHolding(project, path, 'module', (text) => LOCAL_SOURCE.test(text));
    return (document ? blocksOfType(document, 'module') : []).flatMap(({ labels, attributes }) => {
      const source = literalOf(attributes.get('source')?.value);
      if (typeof source !== 'string' || !source.startsWith('.')) return [];
      // Terraform takes a backslash for a separator on every platform.
      const directory = resolvePath(directoryOf(path), source.replaceAll('\\', '/'));
      const call = { path, directory, name: labels[0]?.text ?? '', inputs: [...attributes.keys()] };
      return directory === directoryOf(path) ? [] : [call];
    });
  },
};

/** By the directory that they call, all the calls in a repository. */
export const callsInRepository: Query<ReadonlyMap<string, readonly ModuleCall[]>> = {
  keep: 'facts',
  compute(project, repository) {
    const paths = project.walk(repository).filter(isConfiguration);
    const spellings = groupBy(new Set(paths.map(directoryOf)), (directory) => directory.toLowerCase());
    // `./Modules/Secret` finds `modules/secret` on Windows and macOS. It does so here on any disk, so that CI agrees.
    const calls = paths
      .flatMap((path) => project.get(callsInFile, path))
      .map((call) => {
        const existing = spellings.get(call.directory.toLowerCase());
        return !existing || existing.includes(call.directory) ? call : { ...call, directory: existing[0] };
      });
    return groupBy(calls, ({ directory }) => directory);
  },
};

/** A query of its own, so that a change to one call affects only the module that it calls. */
const callsToDirectory: Query<readonly ModuleCall[]> = {
  keep: 'facts',
  compute: (project, directory) => project.get(callsInRepository, project.repositoryOf(directory)).get(directory) ?? [],
};

export function callsTo(project: Project, directory: string): readonly ModuleCall[] {
  return project.get(callsToDirectory, directory);
}

/** Where a module's objects are in state: the root module's directory and the prefix of their addresses. */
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
    const calls = callsTo(project, directory).filter(({ path }) => !below.has(directoryOf(path)));
    if (calls.length === 0) instances.push({ directory, prefix });
    for (const { path, name, inputs } of calls) {
      const key = inputs.includes('count') || inputs.includes('for_each') ? '[<key>]' : '';
      climb(directoryOf(path), `module.${name}${key}.${prefix}`);
    }
    below.delete(directory);
  };
  climb(start, '');
  return instances;
}
