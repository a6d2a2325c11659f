import { unlessSkipped } from '../../../engine/model/errors';
import { groupBy } from '../../../engine/model/group-by';
import type { Query } from '../../../engine/queries/project';
import { isWithin, nameOf } from '../../../engine/text/paths';
import { isGoFile } from '../../file-types';
import { goFile, type GoFile } from '../syntax/file';
import { moduleRoots } from './modules';

/** Looking beyond one file. A file is scanned only if its text holds a word of the search. */

type Reach = 'directory' | 'module' | 'repository';

export interface Search {
  readonly directory: string;
  readonly includesSubdirectories: boolean;
  readonly words: readonly string[];
}

export function searchAround({ project, path, directory }: GoFile, reach: Reach, ...words: readonly string[]): Search {
  if (reach === 'directory') return { directory, includesSubdirectories: false, words };
  const [module, repository] = [project.get(moduleRoots, directory) ?? directory, project.repositoryOf(path)];
  // A module can reach higher than the repository, as when that is a submodule.
  const root = reach === 'module' || isWithin(repository, module) ? module : repository;
  return { directory: root, includesSubdirectories: true, words };
}

export const holdsWord: Query<boolean, { readonly path: string; readonly words: readonly string[] }> = {
  keep: 'facts',
  compute(project, { path, words }) {
    const text = unlessSkipped(() => project.text(path));
    // A file that cannot be read might hold anything.
    return text === undefined || words.some((word) => text.includes(word));
  },
};

/** The Go files that hold one of the words. The go command ignores those whose names begin with `_` or a dot. */
export const pathsFound: Query<readonly string[], Search> = {
  keep: 'facts',
  compute: (project, { directory, includesSubdirectories, words }) =>
    (includesSubdirectories ? project.walk(directory) : project.list(directory)).filter(
      (path) => isGoFile(path) && !/^[_.]/.test(nameOf(path)) && project.get(holdsWord, { path, words }),
    ),
};

export interface SearchResult<Item> {
  readonly items: readonly Item[];
  /** The files that may hold more, and cannot be read. */
  readonly unreadable: readonly string[];
}

/** The files that hold a word, whatever their package and build constraints. Each new word reads them all again. */
export function filesHolding(from: GoFile, reach: Reach, word: string): SearchResult<GoFile> {
  const paths = from.project.get(pathsFound, searchAround(from, reach, word));
  const files = paths.map((path) => unlessSkipped(() => goFile(from.project, path)));
  return { items: files.flatMap((file) => file ?? []), unreadable: paths.filter((_, index) => !files[index]) };
}

const UNREADABLE = 'an unreadable file';

/** What the files of a search hold, together with the file that asks. */
interface Index<Item> extends Pick<SearchResult<Item>, 'unreadable'> {
  /** In the order of their paths. */
  get(key: string): Item[];
  has(key: string): boolean;
  keys(): string[];
}

/**
 * An index of what files hold, such as webhook registrations by their type. Each file is read once for all keys, so a
 * thousand types do not each read a thousand files. `Subject` is plain data that `entriesIn` needs besides the file.
 */
export function defineIndex<Item, Subject = void>(
  entriesIn: (file: GoFile, subject: Subject) => (readonly [key: string, item: Item])[],
): (from: GoFile, search: Search, subject: Subject) => Index<Item> {
  type InFile = readonly [path: string, subject: Subject];
  const entries: Query<ReadonlyMap<string, ReturnType<typeof entriesIn>>, InFile> = {
    keep: 'briefly',
    compute: (project, [path, subject]) => groupBy(entriesIn(goFile(project, path), subject), ([key]) => key),
  };
  const keysInFile: Query<readonly string[], InFile> = {
    keep: 'facts',
    compute: (project, inFile) => unlessSkipped(() => [...project.get(entries, inFile).keys()]) ?? [UNREADABLE],
  };
  const pathsByKey: Query<ReadonlyMap<string, readonly { readonly path: string }[]>, readonly [Search, Subject]> = {
    keep: 'facts',
    compute(project, [search, subject]) {
      const paths = project.get(pathsFound, search);
      const pairs = paths.flatMap((path) => project.get(keysInFile, [path, subject]).map((key) => ({ key, path })));
      return groupBy(pairs, ({ key }) => key);
    },
  };
  return ({ project, path: own }, search, subject) => {
    const index = project.get(pathsByKey, [search, subject]);
    const pathsAt = (key: string): string[] => index.get(key)?.map(({ path }) => path) ?? [];
    const itemsIn = (path: string, key: string): Item[] =>
      project
        .get(entries, [path, subject])
        .get(key)
        ?.map(([, item]) => item) ?? [];
    return {
      get: (key) => [...new Set([...pathsAt(key), own])].sort().flatMap((path) => itemsIn(path, key)),
      has: (key) => index.has(key) || itemsIn(own, key).length > 0,
      keys: () => [...index.keys()].filter((key) => key !== UNREADABLE),
      unreadable: pathsAt(UNREADABLE),
    };
  };
}
