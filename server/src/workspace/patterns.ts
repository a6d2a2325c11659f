import ignore, { type Ignore } from 'ignore';
import { childOf } from '../engine/text/paths';

/** A matcher remembers every path that it is asked about, so it is replaced after this many. */
const MOST_PATHS = 1000;

/** Patterns in the syntax of `.gitignore`, relative to one directory. Immutable. */
export class Patterns {
  private matcher: Ignore;
  private asked = 0;

  constructor(
    private readonly directory: string,
    private readonly lines: readonly string[],
  ) {
    this.matcher = matcherOf(lines);
  }

  /** True if a pattern matches the path or a directory above it, false if a `!` takes it back, else undefined. */
  matches(path: string, isDirectory = false): boolean | undefined {
    if (++this.asked % MOST_PATHS === 0) this.matcher = matcherOf(this.lines);
    const { ignored, unignored } = this.matcher.test(this.relative(path) + (isDirectory ? '/' : ''));
    return ignored || unignored ? ignored : undefined;
  }

  /** The patterns for what lies in a directory that is searched even if they match it. */
  inside(directory: string): Patterns {
    if (!this.matches(directory, true)) return this;
    return new Patterns(this.directory, [
      ...this.lines,
      `!/${this.relative(directory).replace(/[\\*?[\]]/g, '\\$&')}/`,
    ]);
  }

  private relative(path: string): string {
    return path.slice(childOf(this.directory, '').length);
  }
}

function matcherOf(lines: readonly string[]): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
}
