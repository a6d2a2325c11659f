import { LRUCache } from 'lru-cache';
import SemVer from 'semver/classes/semver';

/**
 * Versions are semantic versions with an optional `v`, in which the last numbers may be left out: `5` is `5.0.0`.
 * An `x` stands for the last release of its series, so `4.x` is the most that `~> 4.0` allows.
 */

const VERSION = /^v?(\d+)(?:\.(\d+|x))?(?:\.(\d+|x))?(-[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?(?:\+[0-9A-Za-z.-]+)?$/;

export function isVersion(text: string): boolean {
  // The library refuses a version of more than 256 characters.
  return text.length <= 200 && VERSION.test(text);
}

/** Writes out all three numbers, with `x` replaced by a number. */
function complete(version: string, x: number): string {
  const [, major, minor = '0', patch = '0', prerelease = ''] = VERSION.exec(version) ?? [];
  if (major === undefined) throw new RangeError(`"${version}" is not a version.`);
  const numbers = [major, minor, minor === 'x' ? 'x' : patch].map((part) => (part === 'x' ? x : Number(part)));
  return numbers.map((number) => Math.min(number, Number.MAX_SAFE_INTEGER)).join('.') + prerelease;
}

/** Selecting rules compares the same few versions for every file. */
const parsed = new LRUCache<string, SemVer>({
  max: 1000,
  memoMethod: (version) => new SemVer(complete(version, Infinity), { loose: true }),
});

export function compareVersions(a: string, b: string): number {
  return parsed.memo(a).compare(parsed.memo(b));
}

export function atLeast(version: string, minimum: string): boolean {
  return compareVersions(version, minimum) >= 0;
}

export function laterVersion(a: string, b: string): string {
  return atLeast(a, b) ? a : b;
}

/** The last release that a partial version names: `7` gives `7.x`, and `2.4.0` stays. */
export function endOfSeries(version: string): string {
  return /^v?\d+(\.\d+)?$/.test(version) ? `${version}.x` : version;
}

/** The first release that a partial version names: `5.20` gives `5.20.0`. */
export function startOfSeries(version: string): string {
  return complete(version, 0);
}

/** For messages: `5.0.0` reads `5.0`, and `0.20.0` reads `0.20`. */
export function shortVersion(version: string): string {
  return version.replace(/^(\d+\.\d+)\.0$/, '$1');
}
