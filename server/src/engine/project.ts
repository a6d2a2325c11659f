import type { Host } from './host';
import { Graph, type Query } from './memo';
import { ancestors, directoryOf } from './paths';
import type { Settings } from './settings';
import type { Snapshot } from './snapshot';

export type { Query } from './memo';

const read: Query<string | undefined> = { keep: 'briefly', compute: (project, path) => project.snapshot.read(path) };
const list: Query<readonly string[]> = { keep: 'facts', compute: (project, path) => project.snapshot.list(path) };
const walk: Query<readonly string[]> = { keep: 'facts', compute: (project, path) => project.snapshot.walk(path) };
const settings: Query<Settings> = { keep: 'result', compute: (project, path) => project.host.settings(project, path) };

/**
 * A snapshot with memory. Everything read through it is recorded as a dependency of the query that asked,
 * so an edit recomputes only what it can change.
 */
export class Project {
  private readonly graph: Graph = new Graph(this);

  constructor(
    /** Reading this directly records nothing: rules and queries use the methods below. */
    readonly snapshot: Snapshot,
    readonly host: Host,
  ) {}

  text(path: string): string | undefined {
    return this.graph.get(read, path);
  }

  list(directory: string): readonly string[] {
    return this.graph.get(list, directory);
  }

  walk(directory: string): readonly string[] {
    return this.graph.get(walk, directory);
  }

  rootOf(path: string): string {
    return this.snapshot.rootOf(path);
  }

  /** The settings that apply to a file. */
  settings(path: string): Settings {
    return this.settingsIn(directoryOf(path));
  }

  settingsIn(directory: string): Settings {
    return this.graph.get(settings, directory);
  }

  get<T>(query: Query<T>, key: string): T {
    return this.graph.get(query, key);
  }

  /** Files whose text has changed. */
  changed(paths: Iterable<string>): void {
    for (const path of paths) this.graph.invalidate(read, path);
  }

  /** Files that were created or deleted, or whose being ignored has changed. */
  moved(paths: Iterable<string>): void {
    for (const path of paths) {
      this.graph.invalidate(read, path);
      this.graph.invalidate(list, directoryOf(path));
      for (const directory of ancestors(directoryOf(path))) this.graph.invalidate(walk, directory);
    }
  }

  /** The keys of a query whose result may have changed, and that no earlier call has returned since. */
  takeStale(query: Query<unknown>): string[] {
    return this.graph.takeStale(query);
  }
}
