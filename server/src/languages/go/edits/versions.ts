import { atLeast, isVersion } from '../../../engine/model/version';
import type { FileEdit } from '../../../engine/text/edits';
import type { ModFile } from '../syntax/mod-file';

/** Compares versions of Go itself, in which `1.23` precedes `1.23rc1`, and that precedes `1.23.0`. */
export function goAtLeast(version: string, minimum: string): boolean {
  const rank = (text: string): number => {
    const [, major = '0', minor = '0', patch, candidate] = /(\d+)\.(\d+)(?:\.(\d+)|([a-z]))?/.exec(text) ?? [];
    const last = patch === undefined ? Number(candidate !== undefined) : Number(patch) + 2;
    return (Number(major) * 1000 + Number(minor)) * 1000 + last;
  };
  return rank(version) >= rank(minimum);
}

export function isBelow(written: string, minimum: string): boolean {
  return isVersion(written) && isVersion(minimum) && !atLeast(written, minimum);
}

/** The first release of a module version's series: `v0.29.2` gives `v0.29.0`. */
export function seriesOf(version: string): string {
  return version.replace(/^(v?\d+\.\d+).*/, '$1.0');
}

/** The edits that raise a file's `go` line, and a `toolchain` line that would be left below it. */
export function raiseGo(file: ModFile, minimum: string): FileEdit[] {
  return [file.go, file.toolchain].flatMap((word) => {
    if (!word || word.text === 'default' || goAtLeast(word.text, minimum)) return [];
    return [{ ...word, path: file.path, text: word === file.go ? minimum : `go${minimum}` }];
  });
}
