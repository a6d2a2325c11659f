import type { Upgrade } from '../model/rule';
import { atLeast, compareVersions, isVersion, startOfSeries } from '../model/version';
import type { Catalog } from './catalog';
import { releaseBefore } from './coverage';

/** A version that a person typed, in the dependency's own spelling, or a sentence that says what is wrong with it. */
export type TypedVersion = { readonly version: string; readonly problem?: never } | { readonly problem: string };

/** The release, the label, what stands before the number, and the number. */
const PRE_RELEASE = /^v?([\d.]*\d)[-._ ]?([a-z]+)([-._ ]?)(\d+)(.*)$/i;
const LABELS = ['alpha', 'beta', 'rc'];

/**
 * A pre-release is compared letter by letter, so `2.0.0-beta3` would come after `2.0.0-beta.4`, and hide that upgrade.
 * That matters only where a pre-release of the same release has a pack.
 */
export function readTypedVersion(catalog: Catalog, dependencyId: string, typed: string): TypedVersion {
  const [, release] = /^v?(\d+(?:\.\d+){0,2})(?:-|[._ ]?[a-wyz])/i.exec(typed) ?? [];
  const steps = catalog
    .steps(dependencyId)
    .filter(({ version }) => release !== undefined && version.startsWith(`${startOfSeries(release)}-`));
  const meant = steps[0] && respell(typed, steps[0].version);
  if (!isVersion(typed)) {
    return { problem: `"${typed}" is not a version such as 1.2.3.${meant ? ` Did you mean ${meant}?` : ''}` };
  }
  const version = meant !== undefined && compareVersions(meant, typed) !== 0 ? meant : typed;
  if (!steps[0] || mayExist(version, steps)) return { version };
  const known = [releaseBefore(steps[0].version) ?? [], steps.map((step) => step.version)].flat();
  const digit = /\d/.exec(typed.slice(typed.indexOf('-')))?.[0];
  const nearest = known.find((candidate) => digit !== undefined && candidate.endsWith(digit));
  const hint = nearest ? `Did you mean ${nearest}?` : `Write it like ${steps[0].version}.`;
  return { problem: `${steps[0].dependency.title} has no release ${typed}. ${hint}` };
}

/** `2.0.0-Beta3` and `2.0.0-b.3` in the style of `2.0.0-beta.4`. */
function respell(typed: string, model: string): string | undefined {
  const [, , label, , number, rest] = PRE_RELEASE.exec(typed) ?? [];
  const [, release, ownLabel, separator] = PRE_RELEASE.exec(model) ?? [];
  if (label === undefined || ownLabel === undefined || rest) return undefined;
  const whole = [ownLabel, ...LABELS].find((name) => name.toLowerCase().startsWith(label.toLowerCase()));
  return whole && `${release}-${whole}${separator}${Number(number)}`;
}

/** The built-in packs reach the last pre-release. A user's pack may well end before the one in use. */
function mayExist(version: string, steps: readonly Upgrade[]): boolean {
  return steps.some((step) => step.folder !== undefined || atLeast(step.version, version));
}
