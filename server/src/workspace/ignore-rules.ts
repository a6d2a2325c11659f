import { existsSync } from 'node:fs';
import { unlessRefused } from '../engine/errors';
import { ancestors, childOf, directoryOf } from '../engine/paths';
import { CONFIG_FILE, configReader } from './config/settings';
import { Patterns } from './patterns';
import { readText } from './read';

/** Other people's code and tools' caches. */
export const SKIPPED_DIRECTORIES: ReadonlySet<string> = new Set([
  '.git',
  '.terraform',
  '.terragrunt-cache',
  'node_modules',
  'vendor',
]);

/** The `.gitignore` files and the `exclude` lists that apply in one directory. Immutable. */
export class IgnoreRules {
  private constructor(
    /** Nearest first. */
    private readonly gitignores: readonly Patterns[],
    private readonly exclusions: readonly Patterns[],
  ) {}

  /**
   * What the directories above say. One that the user names is searched even if they ignore it,
   * so patterns that ignore the directory itself are dropped.
   */
  static above(directory: string): IgnoreRules {
    const chain = [...ancestors(directory)];
    const repository = chain.findIndex((candidate) => existsSync(childOf(candidate, '.git')));
    let rules = new IgnoreRules([], []);
    for (const [index, parent] of [...chain.entries()].slice(1).reverse()) {
      rules = rules.within(
        parent,
        (name) => (name === CONFIG_FILE || index <= repository) && existsSync(childOf(parent, name)),
      );
    }
    const applies = (candidate: Patterns): boolean => candidate.verdict(directory, true) !== true;
    return new IgnoreRules(rules.gitignores.filter(applies), rules.exclusions.filter(applies));
  }

  /** Whether `breakwater.yaml` excludes a file, however the file was reached. */
  static excludes(path: string): boolean {
    return [...ancestors(directoryOf(path))]
      .filter((directory) => existsSync(childOf(directory, CONFIG_FILE)))
      .reduceRight((rules, holder) => rules.within(holder, (name) => name === CONFIG_FILE), new IgnoreRules([], []))
      .ignores(path, false);
  }

  /** Adds a directory's own files. */
  within(directory: string, has: (name: string) => boolean): IgnoreRules {
    const read = (name: string): string | undefined => unlessRefused(() => readText(childOf(directory, name)));
    const patternsIn = (name: string): Patterns => new Patterns(directory, read(name)?.split(/\r?\n/) ?? []);
    // A nested repository, such as a submodule, starts afresh.
    let gitignores = has('.git') ? [patternsIn('.git/info/exclude')] : this.gitignores;
    if (has('.gitignore')) gitignores = [patternsIn('.gitignore'), ...gitignores];
    let { exclusions } = this;
    if (has(CONFIG_FILE)) {
      const config = configReader.get().readConfig(childOf(directory, CONFIG_FILE), read(CONFIG_FILE) ?? '');
      exclusions = [new Patterns(directory, config.exclude), ...(config.data.inherit ? exclusions : [])];
    }
    return gitignores === this.gitignores && exclusions === this.exclusions
      ? this
      : new IgnoreRules(gitignores, exclusions);
  }

  ignores(path: string, isDirectory: boolean): boolean {
    if (this.exclusions.some((patterns) => patterns.verdict(path, isDirectory))) return true;
    for (const gitignore of this.gitignores) {
      const verdict = gitignore.verdict(path, isDirectory);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }
}
