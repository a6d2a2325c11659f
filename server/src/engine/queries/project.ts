import type { Settings } from '../catalog/settings';
import { ancestors, directoryOf } from '../text/paths';
import { QueryCache } from './cache';
import { QueryGraph } from './graph';
import type { GraphQuery, QueryStore } from './query';
import type { Snapshot } from './snapshot';

/** A pure function of a project and a key, usually a path. Define each once, at the top of a module. */
export type Query<Value, Key = string> = GraphQuery<Project, Key, Value>;

/** Whether a project will be told of changes to its files. One that will not is cheaper. */
export type Lifetime = 'follows-changes' | 'one-reading';

const read: Query<string | undefined> = { keep: 'briefly', compute: (project, path) => project.snapshot.read(path) };
const list: Query<readonly string[]> = { keep: 'facts', compute: (project, path) => project.snapshot.list(path) };
const walk: Query<readonly string[]> = { keep: 'facts', compute: (project, path) => project.snapshot.walk(path) };
const ignored: Query<boolean> = { keep: 'facts', compute: (project, path) => project.snapshot.isIgnored(path) };

/**
 * The user's files, as rules see them. Everything read through a project is recorded as an input of the query that
 * asked, so an edit recomputes only what it can change.
 */
export class Project {
  private readonly store: QueryStore;
  private readonly settingsQuery: Query<Settings>;

  constructor(
    /** Reading this directly records nothing: rules and queries use the methods below. */
    readonly snapshot: Snapshot,
    readSettings: (project: Project, directory: string) => Settings,
    lifetime: Lifetime,
  ) {
    this.store = lifetime === 'follows-changes' ? new QueryGraph(this) : new QueryCache(this);
    this.settingsQuery = { keep: 'result', compute: readSettings };
  }

  text(path: string): string | undefined {
    return this.get(read, path);
  }

  list(directory: string): readonly string[] {
    return this.get(list, directory);
  }

  walk(directory: string): readonly string[] {
    return this.get(walk, directory);
  }

  isIgnored(path: string): boolean {
    return this.get(ignored, path);
  }

  repositoryOf(path: string): string {
    return this.snapshot.repositoryOf(path);
  }

  withoutLinks(path: string): string {
    return this.snapshot.withoutLinks?.(path) ?? path;
  }

  /** The settings that apply to a file. */
  settings(path: string): Settings {
    return this.settingsIn(directoryOf(path));
  }

  settingsIn(directory: string): Settings {
    return this.get(this.settingsQuery, directory);
  }

  get<Value, Key>(query: GraphQuery<this, Key, Value>, key: NoInfer<Key>): Value {
    return this.store.get(query, key) as Value;
  }

  /** Files whose text has changed. */
  changed(paths: Iterable<string>): void {
    for (const path of paths) this.store.invalidate(read, path);
  }

  /** Files or directories that were created or deleted, or whose being ignored has changed. */
  moved(paths: Iterable<string>): void {
    for (const path of paths) {
      this.store.invalidate(read, path);
      this.store.invalidate(ignored, path);
      this.store.invalidate(list, directoryOf(path));
      for (const directory of ancestors(path)) this.store.invalidate(walk, directory);
    }
  }

  /** Files that were created or deleted where no search goes, such as among downloaded modules. */
  movedUnseen(paths: Iterable<string>): void {
    for (const path of paths) for (const directory of [path, directoryOf(path)]) this.store.invalidate(list, directory);
  }

  /** The keys of a query whose result may have changed, and that no earlier call has returned since. */
  takeStale<Key>(query: GraphQuery<this, Key, unknown>): Key[] {
    return this.store.takeStale(query) as Key[];
  }
}
