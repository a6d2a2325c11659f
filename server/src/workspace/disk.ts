import { existsSync, readdirSync } from 'node:fs';
import { ancestors, childOf, directoryOf, isWithin } from '../engine/paths';
import type { Snapshot } from '../engine/snapshot';
import { readText } from './read';
import { findFiles, resolveLink } from './walk';

/** The files on disk. It remembers nothing: that is the project's job. */
export class DiskSnapshot implements Snapshot {
  /** `folders` bound searches outside a git repository: the working directory, or an editor's folders. */
  constructor(private readonly folders: readonly string[]) {}

  read(path: string): string | undefined {
    return readText(path);
  }

  list(directory: string): readonly string[] {
    try {
      return readdirSync(directory, { withFileTypes: true })
        .filter(
          (entry) => entry.isFile() || (entry.isSymbolicLink() && resolveLink(childOf(directory, entry.name))?.isFile),
        )
        .map((entry) => childOf(directory, entry.name))
        .sort();
    } catch {
      // The search for files reports a directory that cannot be listed.
      return [];
    }
  }

  walk(directory: string): readonly string[] {
    return findFiles([directory]).files;
  }

  rootOf(path: string): string {
    return repositoryOf(path) ?? this.folders.find((folder) => isWithin(path, folder)) ?? directoryOf(path);
  }
}

export function repositoryOf(path: string): string | undefined {
  for (const directory of ancestors(path)) if (existsSync(childOf(directory, '.git'))) return directory;
  return undefined;
}
