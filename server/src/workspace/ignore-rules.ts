import { existsSync } from 'node:fs';
import ignore, { type Ignore } from 'ignore';
import { unlessRefused } from '../engine/errors';
import { ancestors, childOf, directoryOf } from '../engine/paths';
import { CONFIG_FILE, configReader } from './config/settings';
import { readText } from './read';

/** Other people's code and tools' caches. */
export const SKIPPED_DIRECTORIES: ReadonlySet<string> = new Set([
  '.git',
  '.terraform',
  '.terragrunt-cache',
  'node_modules',
  'vendor',
]);

interface Layer {
  /** The patterns' directory, with its final slash. */
  readonly base: string;
  readonly patterns: Ignore;
}

function layer(directory: string, patterns: string | readonly string[]): Layer {
  return {
    base: childOf(directory, ''),
    patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns),
  };
}

function test({ base, patterns }: Layer, path: string, isDirectory: boolean): ReturnType<Ignore['test']> {
  return patterns.test(path.slice(base.length) + (isDirectory ? '/' : ''));
}

/** The `.gitignore` files and the `exclude` list that apply in one directory. Immutable. */
export class IgnoreRules {
  private constructor(
    /** Nearest first. */
    private readonly gitignores: readonly Layer[],
    private readonly exclude: Layer | undefined,
  ) {}

  /**
   * What the directories above say. One that the user names is searched even if they ignore it,
   * so patterns that ignore the directory itself are dropped.
   */
  static above(directory: string): IgnoreRules {
    const chain = [...ancestors(directory)];
    const repository = chain.findIndex((candidate) => existsSync(childOf(candidate, '.git')));
    let rules = new IgnoreRules([], undefined);
    for (const [index, parent] of [...chain.entries()].slice(1).reverse()) {
      rules = rules.within(
        parent,
        (name) => (name === CONFIG_FILE || index <= repository) && existsSync(childOf(parent, name)),
      );
    }
    const applies = (candidate: Layer): boolean => !test(candidate, directory, true).ignored;
    return new IgnoreRules(
      rules.gitignores.filter(applies),
      rules.exclude && applies(rules.exclude) ? rules.exclude : undefined,
    );
  }

  /** Whether the nearest `breakwater.yaml` excludes a file, however the file was reached. */
  static excludes(path: string): boolean {
    const holder = [...ancestors(directoryOf(path))].find((directory) => existsSync(childOf(directory, CONFIG_FILE)));
    if (holder === undefined) return false;
    return new IgnoreRules([], undefined).within(holder, (name) => name === CONFIG_FILE).ignores(path, false);
  }

  /** Adds a directory's own files. */
  within(directory: string, has: (name: string) => boolean): IgnoreRules {
    const read = (name: string): string | undefined => unlessRefused(() => readText(childOf(directory, name)));
    // A nested repository, such as a submodule, starts afresh.
    let gitignores = has('.git') ? [layer(directory, read('.git/info/exclude') ?? '')] : this.gitignores;
    if (has('.gitignore')) gitignores = [layer(directory, read('.gitignore') ?? ''), ...gitignores];
    let { exclude } = this;
    if (has(CONFIG_FILE)) {
      const config = configReader.get().readConfig(childOf(directory, CONFIG_FILE), read(CONFIG_FILE) ?? '');
      exclude = layer(directory, config.exclude);
    }
    return gitignores === this.gitignores && exclude === this.exclude ? this : new IgnoreRules(gitignores, exclude);
  }

  ignores(path: string, isDirectory: boolean): boolean {
    if (this.exclude && test(this.exclude, path, isDirectory).ignored) return true;
    for (const gitignore of this.gitignores) {
      const { ignored, unignored } = test(gitignore, path, isDirectory);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
