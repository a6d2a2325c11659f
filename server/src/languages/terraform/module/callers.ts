import { posix } from 'node:path';
import { unlessRefused } from '../../../engine/errors';
import { directoryOf } from '../../../engine/paths';
import type { Project, Query } from '../../../engine/project';
import { literalOf } from '../syntax/expression';
import { attributeNamed, blocksOfType, type Block, type Document } from '../syntax/model';
import { documentHolding, isConfiguration } from './files';

/** A `module` block whose source is a local directory. */
export interface Call {
  readonly path: string;
  readonly name: string;
  /** It has `count` or `for_each`. */
  readonly repeated: boolean;
}

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?(?:\/[^"\n]*)?)"/g;

function resolve(path: string, source: string): string {
  return posix.join(directoryOf(path), source).replace(/(?<=[^:])\/$/, '');
}

/** Found by text alone, so that only the files that do name a module are parsed for it. */
const mentionedDirectories: Query<readonly string[]> = {
  keep: 'facts',
  compute(project, path) {
    const text = unlessRefused(() => project.text(path)) ?? '';
    return [...new Set([...text.matchAll(LOCAL_SOURCE)].map((match) => resolve(path, match[1] ?? '')))];
  },
};

const mentionsByDirectory: Query<ReadonlyMap<string, readonly string[]>> = {
  keep: 'facts',
  compute(project, root) {
    const mentions = new Map<string, string[]>();
    for (const path of project.walk(root).filter(isConfiguration)) {
      for (const directory of project.get(mentionedDirectories, path)) {
        const paths = mentions.get(directory);
        if (paths) paths.push(path);
        else mentions.set(directory, [path]);
      }
    }
    return mentions;
  },
};

export function callBlocks(project: Project, directory: string): { document: Document; block: Block }[] {
  const paths = project.get(mentionsByDirectory, project.rootOf(directory)).get(directory) ?? [];
  return paths.flatMap((path) => {
    const document = documentHolding(project, path, 'module');
    if (!document || directoryOf(path) === directory) return [];
    return blocksOfType(document, 'module').flatMap((block) => {
      const source = literalOf(document, attributeNamed(block, 'source'));
      const calls = typeof source === 'string' && source.startsWith('.') && resolve(path, source) === directory;
      return calls ? [{ document, block }] : [];
    });
  });
}

const calls: Query<readonly Call[]> = {
  keep: 'facts',
  compute: (project, directory) =>
    callBlocks(project, directory).map(({ document, block }) => ({
      path: document.path,
      name: block.labels[0]?.text ?? '',
      repeated: block.attributes.some(({ name }) => name === 'count' || name === 'for_each'),
    })),
};

export function callsTo(project: Project, directory: string): readonly Call[] {
  return project.get(calls, directory);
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
    for (const { path, name, repeated } of callers.toReversed()) {
      const step = `module.${name}${repeated ? '[<key>]' : ''}.`;
      pending.push({ directory: directoryOf(path), prefix: step + prefix, below: [...below, directoryOf(path)] });
    }
  }
  return instances;
}
