import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import { literalOf } from '../syntax/expression';
import { attributeNamed, blocksOfType, type Block, type Document } from '../syntax/model';
import { blocksLabelled } from './declarations';
import { documentHolding, isConfiguration } from './files';
import { glanceAt, resolveSource } from './glance';

/** A `module` block whose source is a local directory. */
export interface Call {
  readonly path: string;
  readonly name: string;
  /** The one that it calls. */
  readonly directory: string;
  /** The names of its arguments. */
  readonly inputs: readonly string[];
}

const mentionsByDirectory: Query<ReadonlyMap<string, readonly string[]>> = {
  keep: 'facts',
  compute(project, root) {
    const found = new Map<string, string[]>();
    for (const path of project.walk(root).filter(isConfiguration)) {
      for (const directory of glanceAt(project, path).directories.keys()) {
        const paths = found.get(directory);
        if (paths) paths.push(path);
        else found.set(directory, [path]);
      }
    }
    return found;
  },
};

/** The directory that a `module` block calls, if it is a local one. */
function calledBy(document: Document, block: Block): string | undefined {
  const source = literalOf(document, attributeNamed(block, 'source'));
  return typeof source === 'string' && source.startsWith('.') ? resolveSource(document.path, source) : undefined;
}

const callsInFile: Query<readonly Call[]> = {
  keep: 'facts',
  compute(project, path) {
    const document = documentHolding(project, path, 'module');
    return (document ? blocksOfType(document, 'module') : []).flatMap((block) => {
      const directory = document && calledBy(document, block);
      const inputs = block.attributes.map(({ name }) => name);
      return directory === undefined ? [] : [{ path, directory, name: block.labels[0]?.text ?? '', inputs }];
    });
  },
};

/** The other modules' files that call a directory. */
const callingFiles: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    (project.get(mentionsByDirectory, project.repositoryOf(directory)).get(directory) ?? []).filter(
      (path) =>
        directoryOf(path) !== directory &&
        (glanceAt(project, path).directories.get(directory) === 'certain' ||
          callsFrom(project, path, directory).length > 0),
    ),
};

export function filesCalling(project: Project, directory: string): readonly string[] {
  return project.get(callingFiles, directory);
}

export function callsFrom(project: Project, path: string, directory: string): Call[] {
  return project.get(callsInFile, path).filter((call) => call.directory === directory);
}

export function callsTo(project: Project, directory: string): Call[] {
  return filesCalling(project, directory).flatMap((path) => callsFrom(project, path, directory));
}

/** The directories that call one. */
export function callersOf(project: Project, directory: string): string[] {
  return [...new Set(filesCalling(project, directory).map(directoryOf))];
}

export function blockOf(project: Project, { path, name }: Call): { document: Document; block: Block } | undefined {
  const document = documentHolding(project, path, 'module');
  const block = document && blocksLabelled(document, 'module', name)[0];
  return block && { document, block };
}

/** Where a module's objects are in state: the root module's directory and the prefix of their addresses. */
export interface Instance {
  readonly directory: string;
  readonly prefix: string;
}

const MOST_INSTANCES = 20;

export function instancesOf(project: Project, directory: string): Instance[] {
  const instances: Instance[] = [];
  const pending = [{ directory, prefix: '', below: [directory] }];
  for (let next = pending.pop(); next && instances.length < MOST_INSTANCES; next = pending.pop()) {
    const { prefix, below } = next;
    const callers = callsTo(project, next.directory).filter(({ path }) => !below.includes(directoryOf(path)));
    if (callers.length === 0) instances.push({ directory: next.directory, prefix });
    for (const { path, name, inputs } of callers.toReversed()) {
      const repeated = inputs.includes('count') || inputs.includes('for_each');
      const step = `module.${name}${repeated ? '[<key>]' : ''}.`;
      pending.push({ directory: directoryOf(path), prefix: step + prefix, below: [...below, directoryOf(path)] });
    }
  }
  return instances;
}
