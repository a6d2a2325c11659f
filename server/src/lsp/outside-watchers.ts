import { DidChangeWatchedFilesNotification, type Connection, type FileSystemWatcher } from 'vscode-languageserver';
import { groupBy } from '../engine/model/group-by';
import { childOf, directoryOf, isWithin, nameOf } from '../engine/text/paths';
import { goModuleCache } from '../workspace/go-module-cache';
import { fileAddress, isUntitled } from './addresses';
import type { Folders } from './folders';
import { statsOf } from './links';
import type { ReadPaths } from './read-paths';

const [ENTRIES, ALL_BELOW] = ['*', '**/*'];
/** Each takes resources of the system, of which the editor has only so many. */
const MAX_WATCHERS = 500;

interface Watch {
  readonly directory: string;
  /** A name in the directory, `ENTRIES` or `ALL_BELOW`. */
  readonly pattern: string;
}

/** An editor watches only its folders. This has it watch what was read elsewhere too, such as a parent `go.mod`. */
export class OutsideWatchers {
  /** They outlive an analysis, since the next one will read much the same. */
  private readonly watched = new Set<string>();
  private count = 0;
  /** Go never changes a module there, and one build reads from hundreds. */
  private readonly moduleCache = goModuleCache();

  constructor(
    private readonly connection: Connection,
    private readonly warn: (message: string) => void,
  ) {}

  /** Gives the directories that are newly watched. */
  async extendTo(reads: ReadPaths, folders: Folders): Promise<string[]> {
    const keyOf = ({ directory, pattern }: Watch): string => childOf(directory, pattern);
    const wanted = [...reads.outside.keys()]
      .flatMap((path) => this.watchesFor(path, reads, folders))
      // A missing directory is watched for by name, from the nearest one that exists.
      .filter((watch) => !this.watched.has(keyOf(watch)) && statsOf(watch.directory)?.isDirectory());
    const byDirectory = [...groupBy(wanted, ({ directory }) => directory)];
    const granted = byDirectory.slice(0, MAX_WATCHERS - this.count);
    if (granted.length < byDirectory.length) {
      this.warn(
        'Too much lies outside the workspace to watch it all. After a change there, check the workspace again.',
      );
    }
    if (granted.length === 0) return [];
    this.count += granted.length;
    for (const watch of granted.flatMap(([, watches]) => watches)) this.watched.add(keyOf(watch));
    const watchers = granted.map(([directory, watches]) => toWatcher(directory, watches));
    await this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
    return granted.map(([directory]) => directory);
  }

  private watchesFor(path: string, reads: ReadPaths, folders: Folders): Watch[] {
    const directory = directoryOf(path);
    if (isUntitled(path) || directory === path || reads.isSearched(directory)) return [];
    if (this.moduleCache !== undefined && isWithin(path, this.moduleCache)) return [];
    const inside = reads.searched.has(path) ? [ALL_BELOW] : reads.listed.has(path) ? [ENTRIES] : [];
    const watches = inside.map((pattern) => ({ directory: path, pattern }));
    if (folders.paths.some((folder) => isWithin(folder, path))) return watches;
    // The protocol's patterns have no way to escape a character.
    return [...watches, { directory, pattern: /[*?[\]{},\\]|^\s|\s$/.test(nameOf(path)) ? ENTRIES : nameOf(path) }];
  }
}

function toWatcher(directory: string, watches: readonly Watch[]): FileSystemWatcher {
  const patterns = watches.map(({ pattern }) => pattern).sort();
  const widest = [ALL_BELOW, ENTRIES].find((pattern) => patterns.includes(pattern));
  const names = patterns.length === 1 ? patterns.join() : `{${patterns.join()}}`;
  return { globPattern: { baseUri: fileAddress(directory), pattern: widest ?? names } };
}
