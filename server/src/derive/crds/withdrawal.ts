import { isDeepStrictEqual } from 'node:util';
import { atLeast, startOfSeries } from '../../engine/model/version';
import { differences, type Difference } from './differences';
import type { Definition, Schema } from './read';

/**
 * The rule for an API version that `release` no longer serves. Only a version that takes everything the old one took
 * is applied in bulk. The editor offers the others.
 */
export function withdrawal(old: Definition, version: string, current: Definition, release: string): Difference {
  const rule = { kind: 'api-version-removed', path: [version], predicate: `is no longer served as \`${version}\`` };
  const schema = old.versions.get(version) ?? {};
  const takesAll = (other: Schema | undefined): boolean =>
    other !== undefined && differences(schema, other).length === 0;
  const served = [...current.versions.keys()].reverse();
  const twins = served.filter((name) => takesAll(current.versions.get(name)));
  const to = twins.find((name) => takesAll(old.versions.get(name)));
  if (to === undefined) {
    return { ...rule, fields: twins.length > 0 ? { to: twins[0], safety: 'review' } : { choices: served } };
  }

  const oldRelease = labelledRelease(old, current, release);
  const isSame = !old.converts && isDeepStrictEqual(withoutProse(schema), withoutProse(old.versions.get(to)));
  const safety = isSame && oldRelease !== undefined ? 'safe' : 'review';
  return { ...rule, fields: { to, safety, validFrom: oldRelease ?? previousSeries(release) } };
}

/** A label may count the releases of a chart instead. It is believed if the new CRD's label fits the new release. */
function labelledRelease(
  { release: old }: Definition,
  { release: current }: Definition,
  release: string,
): string | undefined {
  if (old === undefined || current === undefined) return undefined;
  return atLeast(current, release) && !atLeast(old, release) ? startOfSeries(old) : undefined;
}

/** The release that old CRDs without a label are taken to be of: `0.16.0` before `0.17.0`, and `1.0.0` before `2.0.0`. */
function previousSeries(release: string): string {
  const numbers = release.split(/[.-]/, 3).map(Number);
  const last = numbers.findLastIndex((number) => number > 0);
  return release.includes('-') ? release : numbers.map((number, index) => number - Number(index === last)).join('.');
}

/** A field can be named `description` too, and then has a schema as its value. */
function withoutProse(schema: Schema | undefined): unknown {
  const keep = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? undefined : value;
  return JSON.parse(JSON.stringify(schema), keep);
}
