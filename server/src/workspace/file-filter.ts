import { ancestors, directoryOf, DOWNLOAD_DIRECTORIES, isWithin, nameOf } from '../engine/text/paths';
import { IgnoreFiles } from './ignore-files';
import { Patterns } from './patterns';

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

  constructor(
    /** The directories that the user named, which are searched even if a pattern above them matches. */
    private readonly roots: readonly string[],
    /** False keeps git from being run, as in an editor's untrusted workspace. */
    private readonly useGit = true,
    private readonly files = new IgnoreFiles(),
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
    if (this.roots.includes(directory)) return this.withOwnRules(this.rulesAbove(directory), directory);
    if (!this.roots.some((root) => isWithin(directory, root))) {
      // A file elsewhere was named or opened by the user, which only `exclude` overrules.
      return { ...NO_RULES, exclusions: [...ancestors(directory)].reduceRight(this.withOwnRules, NO_RULES).exclusions };
    }
    const outer = this.rulesIn(directoryOf(directory));
    if (outer === 'ignored' || this.isIgnored(directory, true)) return 'ignored';
    const gitignores = outer.gitignores.map((patterns) => patterns.inside(directory));
    const inherited = { ...outer, gitignores, isGitIgnored: isGitIgnored(outer, directory, true) };
    const rules = this.withOwnRules(inherited, directory);
    // Most directories add nothing, and then need no rules of their own.
    return areSame(rules, outer) ? outer : rules;
  }

  private isTracked({ gitRoot }: DirectoryRules, path: string): boolean {
    return gitRoot !== undefined && this.useGit && this.files.isTracked(gitRoot, path);
  }

  /** What the directories above a root say, less the patterns that would leave out the root itself. */
  private rulesAbove(root: string): DirectoryRules {
    const rules = [...ancestors(root)].slice(1).reduceRight(this.withOwnRules, NO_RULES);
    const sparesRoot = (patterns: Patterns): boolean => !patterns.matches(root, true);
    const gitignores = rules.gitRoot === undefined ? [] : rules.gitignores.filter(sparesRoot);
    return { ...rules, gitignores, exclusions: rules.exclusions.filter(sparesRoot) };
  }

  private readonly withOwnRules = (outer: DirectoryRules, directory: string): DirectoryRules => {
    const { files } = this;
    const patternsOf = (lines: readonly string[] | undefined): Patterns[] =>
      lines ? [new Patterns(directory, lines)] : [];
    // A nested repository, such as a submodule, starts afresh.
    const rules = files.isRepository(directory)
      ? { ...outer, gitRoot: directory, gitignores: patternsOf(files.excludedIn(directory)), isGitIgnored: false }
      : outer;
    const gitignores = [...patternsOf(files.gitignoreIn(directory)), ...rules.gitignores];
    const own = files.exclusionsIn(directory);
    if (!own) return { ...rules, gitignores };
    return {
      ...rules,
      gitignores,
      exclusions: [...patternsOf(own.patterns), ...(own.inherits ? outer.exclusions : [])],
    };
  };
}

function areSame(a: DirectoryRules, b: DirectoryRules): boolean {
  return (
    a.exclusions === b.exclusions &&
    a.isGitIgnored === b.isGitIgnored &&
    a.gitRoot === b.gitRoot &&
    a.gitignores.length === b.gitignores.length &&
    a.gitignores.every((patterns, index) => patterns === b.gitignores[index])
  );
}

/** The nearest `.gitignore` that has a say decides. */
function isGitIgnored(rules: DirectoryRules, path: string, isDirectory: boolean): boolean {
  const verdicts = rules.gitignores.map((patterns) => patterns.matches(path, isDirectory));
  return rules.isGitIgnored || (verdicts.find((verdict) => verdict !== undefined) ?? false);
}
