import { existsSync, readdirSync } from 'node:fs';
import { unlessRefused } from '../engine/errors';
import { ancestors, childOf, directoryOf, isWithin } from '../engine/paths';
import type { Snapshot } from '../engine/snapshot';
import type { SourceFile } from '../engine/text';
import { CONFIG_FILE } from './config/settings';
import { readText } from './read';
import { findFiles, resolveLink } from './walk';

/** The files on disk. Remembering them is the project's job. */
export class DiskSnapshot implements Snapshot {
  private readAhead: SourceFile | undefined;
  private readonly walked = new Map<string, readonly string[]>();

  /** `folders` bound searches outside a git repository: the working directory, or an editor's folders. */
  constructor(private readonly folders: readonly string[]) {}

  read(path: string): string | undefined {
    if (path === this.readAhead?.path) {
      const { text } = this.readAhead;
      this.readAhead = undefined;
      return text;
    }
    // Every directory is asked for this file, and few have it. A failed `open` costs far more than a look.
    return path.endsWith(`/${CONFIG_FILE}`) && !existsSync(path) ? undefined : readText(path);
  }

  /** A file's text, unless it cannot be read. If a `read` of that file comes next, it is free. */
  peek(path: string): string | undefined {
    const text = unlessRefused(() => readText(path));
    this.readAhead = text === undefined ? undefined : { path, text };
    return text;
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
    return this.walked.get(directory) ?? findFiles([directory]).files;
  }

  /** Spares a second search of a directory, in a run during which no file comes or goes. */
  keepWalk(directory: string, files: readonly string[]): void {
    this.walked.set(directory, files);
  }

  rootOf(path: string): string {
    return repositoryOf(path) ?? this.folders.find((folder) => isWithin(path, folder)) ?? directoryOf(path);
  }
}

export function repositoryOf(path: string): string | undefined {
  for (const directory of ancestors(path)) if (existsSync(childOf(directory, '.git'))) return directory;
  return undefined;
}
