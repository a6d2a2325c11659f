/** The files as the engine sees them: on disk, in an editor's buffers, at a git ref or in memory. */
export interface Snapshot {
  /** A file's text, or undefined if there is none. Throws `SkippedFileError` if it cannot be read. */
  read(path: string): string | undefined;
  /** The sorted paths of the files directly in a directory, ignored ones included. */
  list(directory: string): readonly string[];
  /** The sorted paths of the files below a directory that some language handles, less the ignored ones. */
  walk(directory: string): readonly string[];
  /** Whether `.gitignore` or the `exclude` of `breakwater.yaml` keeps a file from being checked. */
  isIgnored(path: string): boolean;
  /** The repository or workspace folder that holds a path: how far a search for callers may reach. */
  repositoryOf(path: string): string;
  /** The name that `walk` lists a file or directory by, if symbolic links give it several. */
  withoutLinks?(path: string): string;
}

/** Another snapshot with the same files, whose texts come from `read`. */
function withReader(base: Snapshot, read: Snapshot['read']): Snapshot {
  return {
    read,
    list: (directory) => base.list(directory),
    walk: (directory) => base.walk(directory),
    isIgnored: (path) => base.isIgnored(path),
    repositoryOf: (path) => base.repositoryOf(path),
    withoutLinks: base.withoutLinks?.bind(base),
  };
}

/** Another snapshot with some files' text replaced. The map may change; tell the project when it does. */
export function overlay(base: Snapshot, texts: ReadonlyMap<string, string>): Snapshot {
  return withReader(base, (path) => texts.get(path) ?? base.read(path));
}

/** Reads each file once, so that edits belong to one known text even if the file changes meanwhile. */
export function readingOnce(base: Snapshot): Snapshot {
  const texts = new Map<string, string | undefined>();
  return withReader(base, (path) => {
    if (!texts.has(path)) texts.set(path, base.read(path));
    return texts.get(path);
  });
}
