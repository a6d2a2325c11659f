import { existsSync } from 'node:fs';
import { InputError, unlessSkipped } from '../engine/model/errors';
import { childOf } from '../engine/text/paths';
import { CONFIG_FILE, parseConfig } from './config/format';
import { DiskAnswers } from './disk-answers';
import { gitDirectoriesOf, trackedDespiteIgnore } from './git-command';
import { readText } from './read';

interface FileSource {
  read(path: string): string | undefined;
  isRepository(dotGit: string): boolean;
}

/** What one `breakwater.yaml` says about the files to leave out. */
interface Exclusions {
  readonly patterns: readonly string[];
  readonly inherits: boolean;
}

/** All that decides which files are ignored, each read once. */
export class IgnoreFiles {
  private readonly repositories = new DiskAnswers((path) => this.source.isRepository(path));
  private readonly patternFiles = new DiskAnswers((path) => this.text(path)?.split(/\r?\n/));
  private readonly settingsFiles = new DiskAnswers((path) => this.readExclusions(path));
  private readonly tracked = new DiskAnswers(trackedDespiteIgnore);

  constructor(private readonly source: FileSource = { read: readText, isRepository: existsSync }) {}

  isRepository(directory: string): boolean {
    return this.repositories.get(childOf(directory, '.git'));
  }

  gitignoreIn(directory: string): readonly string[] | undefined {
    return this.patternFiles.get(childOf(directory, '.gitignore'));
  }

  /** The lines of `.git/info/exclude`. */
  excludedIn(repository: string): readonly string[] | undefined {
    return this.patternFiles.get(childOf(gitDirectoriesOf(repository).common, 'info/exclude'));
  }

  exclusionsIn(directory: string): Exclusions | undefined {
    return this.settingsFiles.get(childOf(directory, CONFIG_FILE));
  }

  /** Whether git tracks a path although a pattern ignores it. */
  isTracked(repository: string, path: string): boolean {
    return this.tracked.get(repository).has(path);
  }

  /** Whether one of some files, or of all, no longer says what it did. */
  haveChanged(paths?: readonly string[]): boolean {
    return [this.repositories, this.patternFiles, this.settingsFiles].some((answers) => answers.haveChanged(paths));
  }

  /** It runs git, if that was needed before. */
  tracksOtherFiles(): boolean {
    return this.tracked.haveChanged();
  }

  private text(path: string): string | undefined {
    return unlessSkipped(() => this.source.read(path));
  }

  private readExclusions(path: string): Exclusions | undefined {
    const text = this.text(path);
    try {
      const data = text === undefined ? undefined : parseConfig(path, text).data;
      const exclusions = { patterns: data?.exclude ?? [], inherits: !data || data.inherit === true };
      return exclusions.inherits && exclusions.patterns.length === 0 ? undefined : exclusions;
    } catch (error) {
      // A mistake is reported when the files below are checked, so they must be found.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
