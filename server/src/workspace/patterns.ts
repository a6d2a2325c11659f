import ignore, { type Ignore } from 'ignore';
import { childOf } from '../engine/text/paths';

/** Patterns in the syntax of `.gitignore`, relative to one directory. Immutable. */
export class Patterns {
  private readonly matcher: Ignore;

  constructor(
    private readonly directory: string,
    private readonly lines: readonly string[],
  ) {
    this.matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  }

  /** True if a pattern matches the path or a directory above it, false if a `!` takes it back, else undefined. */
  matches(path: string, isDirectory = false): boolean | undefined {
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
