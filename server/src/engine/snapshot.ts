/** The files as the engine sees them: on disk, in an editor's buffers, at a git ref or in memory. */
export interface Snapshot {
  /** A file's text, or undefined if there is none. Throws `Refusal` if it cannot be read. */
  read(path: string): string | undefined;
  /** The sorted paths of the files directly in a directory, ignored ones included. */
  list(directory: string): readonly string[];
  /** The sorted paths of the files below a directory that some language handles, less the ignored ones. */
  walk(directory: string): readonly string[];
  /** The repository or workspace folder that holds a path: how far a search for callers may reach. */
  rootOf(path: string): string;
}

/** Another snapshot with some files' text replaced. The map may change; tell the project when it does. */
export function overlay(base: Snapshot, texts: ReadonlyMap<string, string>): Snapshot {
  return {
    read: (path) => texts.get(path) ?? base.read(path),
    list: (directory) => base.list(directory),
    walk: (directory) => base.walk(directory),
    rootOf: (path) => base.rootOf(path),
  };
}
