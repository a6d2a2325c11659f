/**
 * Versions are dotted numbers with an optional pre-release (`2.0.0-beta.4`) and an optional `v`.
 * A component `x` stands for the last release of its series: `4.x` is what `~> 4.0` allows at most.
 */

interface Parts {
  readonly numbers: readonly number[];
  readonly prerelease: string;
  /** The pre-release with its numbers padded, so that `beta.10` sorts after `beta.9`. A release sorts after them all. */
  readonly rank: string;
}

const VERSION = /^v?(\d+(?:\.(?:\d+|x)){0,2})(?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?$/;
const parsed = new Map<string, Parts>();

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

function parts(version: string): Parts {
  let result = parsed.get(version);
  if (!result) {
    const match = VERSION.exec(version);
    if (!match?.[1]) throw new RangeError(`"${version}" is not a version.`);
    result = {
      numbers: match[1].split('.').map((part) => (part === 'x' ? Infinity : Number(part))),
      prerelease: match[2] ?? '',
      rank: match[2]?.replace(/\d+/g, (digits) => digits.padStart(20, '0')) ?? '~',
    };
    parsed.set(version, result);
  }
  return result;
}

export function compareVersions(a: string, b: string): number {
  const left = parts(a);
  const right = parts(b);
  for (let index = 0; index < 3; index++) {
    const x = left.numbers[index] ?? 0;
    const y = right.numbers[index] ?? 0;
    if (x !== y) return x < y ? -1 : 1;
    if (x === Infinity) return 0;
  }
  return Number(left.rank > right.rank) - Number(left.rank < right.rank);
}

export function atLeast(version: string, minimum: string): boolean {
  return compareVersions(version, minimum) >= 0;
}

export function laterOf(a: string, b: string): string {
  return atLeast(a, b) ? a : b;
}

/** The last release that a partial version names: `7` gives `7.x`, and `2.4.0` stays. */
export function endOfSeries(version: string): string {
  const { numbers, prerelease } = parts(version);
  return numbers.length === 3 || prerelease.length > 0 || numbers.includes(Infinity) ? version : `${version}.x`;
}

/** The first release that a partial version names: `5.20` gives `5.20.0`. */
export function startOfSeries(version: string): string {
  const { numbers, prerelease } = parts(version);
  const release = [0, 1, 2].map((index) => (Number.isFinite(numbers[index]) ? numbers[index] : 0)).join('.');
  return prerelease.length > 0 ? `${release}-${prerelease}` : release;
}

/** For messages: `5.0.0` reads `5.0`, and `0.20.0` reads `0.20`. */
export function shortVersion(version: string): string {
  return version.replace(/^(\d+\.\d+)\.0$/, '$1');
}
