import { existsSync } from 'node:fs';
import { InputError, unlessSkipped } from '../engine/model/errors';
import { ancestors, childOf, directoryOf, DOWNLOAD_DIRECTORIES, isWithin, nameOf } from '../engine/text/paths';
import { CONFIG_FILE, parseConfig, type Config } from './config/format';
import { trackedDespiteIgnore } from './git-command';
import { Patterns } from './patterns';
import { readText } from './read';

/** Other people's code and tools' caches. */
export const SKIPPED_DIRECTORIES: ReadonlySet<string> = new Set(['.git', 'vendor', ...DOWNLOAD_DIRECTORIES]);

/** What applies to the entries of one directory. */
interface DirectoryRules {
  /** The `exclude` lists of `breakwater.yaml`. */
  readonly exclusions: readonly Patterns[];
  /** Nearest first. */
  readonly gitignores: readonly Patterns[];
  /** Git ignores the directory itself, so only the files that it tracks there count. */
  readonly isGitIgnored: boolean;
  readonly gitRoot?: string;
}

const NO_RULES: DirectoryRules = { exclusions: [], gitignores: [], isGitIgnored: false };

/** Decides which files are left out of a run. It remembers what it reads, so make a new one after that changes. */
export class FileFilter {
  private readonly rules = new Map<string, DirectoryRules | 'ignored'>();
  private readonly tracked = new Map<string, ReadonlySet<string>>();

  constructor(
    /** The directories that the user named, which are searched even if a pattern above them matches. */
    private readonly roots: readonly string[],
    /** False keeps git from being run, as in an editor's untrusted workspace. */
    private readonly useGit = true,
  ) {}

  isIgnored(path: string, isDirectory = false): boolean {
    if (this.roots.includes(path)) return false;
    if (isDirectory && SKIPPED_DIRECTORIES.has(nameOf(path))) return true;
    const rules = this.rulesIn(directoryOf(path));
    if (rules === 'ignored' || rules.exclusions.some((patterns) => patterns.matches(path, isDirectory))) return true;
    return isGitIgnored(rules, path, isDirectory) && !this.isTracked(rules, path);
  }

  private rulesIn(directory: string): DirectoryRules | 'ignored' {
    let rules = this.rules.get(directory);
    if (!rules) this.rules.set(directory, (rules = this.readRules(directory)));
    return rules;
  }

  private readRules(directory: string): DirectoryRules | 'ignored' {
    if (this.roots.includes(directory)) return withOwnRules(rulesAbove(directory), directory);
    if (!this.roots.some((root) => isWithin(directory, root))) {
      // A file elsewhere was named or opened by the user, which only `exclude` overrules.
      return { ...NO_RULES, exclusions: [...ancestors(directory)].reduceRight(withOwnRules, NO_RULES).exclusions };
    }
    const outer = this.rulesIn(directoryOf(directory));
    if (outer === 'ignored' || this.isIgnored(directory, true)) return 'ignored';
    const gitignores = outer.gitignores.map((patterns) => patterns.inside(directory));
    return withOwnRules({ ...outer, gitignores, isGitIgnored: isGitIgnored(outer, directory, true) }, directory);
  }

  private isTracked({ gitRoot }: DirectoryRules, path: string): boolean {
    if (gitRoot === undefined || !this.useGit) return false;
    if (!this.tracked.has(gitRoot)) this.tracked.set(gitRoot, trackedDespiteIgnore(gitRoot));
    return this.tracked.get(gitRoot)?.has(path) === true;
  }
}

/** The nearest `.gitignore` that has a say decides. */
function isGitIgnored(rules: DirectoryRules, path: string, isDirectory: boolean): boolean {
  const verdicts = rules.gitignores.map((patterns) => patterns.matches(path, isDirectory));
  return rules.isGitIgnored || (verdicts.find((verdict) => verdict !== undefined) ?? false);
}

/** What the directories above a root say, less the patterns that would leave out the root itself. */
function rulesAbove(root: string): DirectoryRules {
  const rules = [...ancestors(root)].slice(1).reduceRight(withOwnRules, NO_RULES);
  const sparesRoot = (patterns: Patterns): boolean => !patterns.matches(root, true);
  const gitignores = rules.gitRoot === undefined ? [] : rules.gitignores.filter(sparesRoot);
  return { ...rules, gitignores, exclusions: rules.exclusions.filter(sparesRoot) };
}

function withOwnRules(outer: DirectoryRules, directory: string): DirectoryRules {
  const read = (name: string): string | undefined => unlessSkipped(() => readText(childOf(directory, name)));
  const patternsIn = (name: string): Patterns[] => {
    const text = read(name);
    return text === undefined ? [] : [new Patterns(directory, text.split(/\r?\n/))];
  };
  // A nested repository, such as a submodule, starts afresh.
  const rules = existsSync(childOf(directory, '.git'))
    ? { ...outer, gitRoot: directory, gitignores: patternsIn('.git/info/exclude'), isGitIgnored: false }
    : outer;
  const gitignores = [...patternsIn('.gitignore'), ...rules.gitignores];
  const text = read(CONFIG_FILE);
  const config = text === undefined ? undefined : validConfig(childOf(directory, CONFIG_FILE), text);
  if (!config) return { ...rules, gitignores };
  const { exclude, inherit } = config.data;
  return {
    ...rules,
    gitignores,
    exclusions: [new Patterns(directory, exclude ?? []), ...(inherit ? outer.exclusions : [])],
  };
}

/** A mistake is reported when the files below are checked, so they must be found. */
function validConfig(path: string, text: string): Config | undefined {
  try {
    return parseConfig(path, text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
