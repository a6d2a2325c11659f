import Range from 'semver/classes/range';
import minVersion from 'semver/ranges/min-version';
import validRange from 'semver/ranges/valid';
import { releaseBefore } from '../../engine/catalog/coverage';
import { atLeast, endOfSeries, laterVersion } from '../../engine/model/version';

/** The versions and ranges that Helm, Flux and Argo CD accept: `2.3.0`, `v2.3.0`, `2.3.x`, `~2.3.0` or `>=2.2, <2.4`. */

export interface Bounds {
  /** The newest release that is allowed, such as `2.3.x`. Absent without an upper bound. */
  readonly version?: string;
  /** The oldest. Absent if any release is allowed. */
  readonly minimum?: string;
}

const LONGEST_RANGE = 200;

/** Undefined for a text that is no range. */
export function boundsOf(text: string): Bounds | undefined {
  // Helm also knows commas and `!=`. Leaving out single releases moves no bound that matters.
  const range = text.length > LONGEST_RANGE ? null : validRange(text.replace(/!=\s*[^\s,|]+|,/g, ' '));
  if (range === '*') return {};
  const minimum = range === null ? undefined : minVersion(range)?.version;
  if (range === null || minimum === undefined) return undefined;
  const limits = new Range(range).set.map((comparators) => {
    const upper = comparators.find(({ operator, value }) => value !== '' && !operator.startsWith('>'));
    if (upper?.operator !== '<') return upper?.semver.version;
    return endOfSeries(releaseBefore(upper.semver.version.replace(/-0$/, '')) ?? '0');
  });
  return limits.every((limit) => limit !== undefined) ? { minimum, version: limits.reduce(laterVersion) } : { minimum };
}

const EXACT_OR_OPERATOR = /^(=?\s*v?(?=\d+\.\d+\.\d)|(?:\^|~>?|>=)\s*v?)[\w.+*-]+$/;
const PATCH_WILDCARD = /^(v?)\d+\.\d+(\.[xX*])?$/;
const MINOR_WILDCARD = /^(v?)\d+(?:\.[xX*]){0,2}$/;
const INTERVAL = /^>=?(\s*v?)[\w.+-]+([\s,]+)(<=?\s*v?[\w.+-]+)$/;

/** A range in the same style that begins at `goal`. */
export function raiseRange(text: string, goal: string): string {
  const [major = '', minor = ''] = goal.split('.');
  const nextMinor = `${major}.${Number(minor) + 1}.0`;
  const candidates = [
    text.replace(EXACT_OR_OPERATOR, `$1${goal}`),
    // YAML would read a bare `2.10` as the number 2.1.
    text.replace(PATCH_WILDCARD, (_, v: string, wildcard?: string) => `${v}${major}.${minor}${wildcard ?? '.x'}`),
    text.replace(MINOR_WILDCARD, `^$1${goal}`),
    text.replace(INTERVAL, `>=$1${goal}$2$3`),
    text.replace(INTERVAL, `>=$1${goal}$2<$1${nextMinor}`),
  ];
  return candidates.find((one) => boundsOf(one)?.minimum === goal) ?? (goal.includes('-') ? goal : `~${goal}`);
}

export function allows({ minimum, version }: Bounds, release: string): boolean {
  return atLeast(release, minimum ?? release) && atLeast(version ?? release, release);
}
