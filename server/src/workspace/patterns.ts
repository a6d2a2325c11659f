import ignore, { type Ignore } from 'ignore';
import { childOf } from '../engine/paths';

/** The `.gitignore` patterns of one directory. */
export class Patterns {
  private readonly base: string;
  /** A path that holds no pattern's longest plain run matches none, which spares most paths the full test. */
  private readonly hint: RegExp;
  private matcher: Ignore | undefined;

  constructor(
    directory: string,
    private readonly lines: readonly string[],
  ) {
    this.base = childOf(directory, '');
    const runs = lines.filter((line) => line.trim() !== '' && !line.startsWith('#')).map(longestPlainRun);
    this.hint = new RegExp(runs.map((run) => run.replaceAll('.', '\\.')).join('|') || (runs.length > 0 ? '' : '^$'));
  }

  /** True if a pattern ignores the path, false if one takes it back, and undefined if none has a say. */
  verdict(path: string, isDirectory: boolean): boolean | undefined {
    const relative = path.slice(this.base.length);
    if (!this.hint.test(relative)) return undefined;
    this.matcher ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(this.lines);
    const { ignored, unignored } = this.matcher.test(isDirectory ? `${relative}/` : relative);
    return ignored || unignored ? ignored : undefined;
  }
}

function longestPlainRun(pattern: string): string {
  const runs = pattern.replace(/\[.*\]|\\./g, '*').split(/[^\w.-]/);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}
