import type { Project, Query } from '../../../../engine/queries/project';
import type { FileEdit } from '../../../../engine/text/edits';
import { ENCRYPTED, streamOf } from '../../syntax/document';
import { mayMention } from '../kustomize/reference';
import { candidatesOf, referencesUnder, type BuildReference, type CandidateObject } from '../kustomize/scope';
import { matches, matchesVersion, type Criterion, type Match, type Target } from '../kustomize/target';
import type { ApiVersion } from '../objects/objects';
import { matchingPattern } from '../objects/selector';
import { successorsOf, withdraws, type VersionRemoval } from '../objects/version-removal';
import { guardLinks } from './guards';
import { groupLinks, nestedLinks, type Link, type LinkGroups } from './links';
import { describePlace, identifySearch, whyLeftAlone, type FileOffset, type VersionSearch } from './search';

/** Ties the change of an API version to the Kustomize selectors and the Helm guards that depend on it. */
export const versionLinks: Query<LinkGroups, VersionSearch> = {
  keep: 'facts',
  identify: (search) => `${search.choice} ${identifySearch(search)}`,
  compute(project, search) {
    const bySelectors = project.get(referencesUnder, search.root).flatMap((one) => selectorLinks(project, search, one));
    return groupLinks(project, search, [...bySelectors, ...guardLinks(project, search)], search.choice);
  },
};

/** An object that a selector may see, with its API version before and after the fix. */
interface VersionChange {
  readonly place: FileOffset;
  readonly before: ApiVersion;
  readonly after: ApiVersion;
}

/** What one selector needs, so that it selects the same objects after a change of API version as before. */
function selectorLinks(project: Project, search: VersionSearch, reference: BuildReference): Link[] {
  const { spec } = search;
  const { target, parts } = reference;
  const namesField = parts.some(({ keys }) => keys.flat().includes('apiVersion'));
  const unread = reference.unread && mayMention(reference, (word) => mayName(spec, word));
  const asks =
    target.version !== undefined && spec.group.some((group) => matches(target, target.group, group) !== 'no');
  if (!namesField && !unread && !asks) return [];

  const { candidates, unseen } = candidatesOf(project, reference);
  const seen = candidates.flatMap((candidate) => versionChangeOf(search, candidate));
  const places = [...ownPlace(reference), ...seen.filter(isChanging).map(({ place }) => place)];
  const where = (): string => describePlace(project, reference);
  if (unread) return [{ places, hold: `${where()} may select by this version, in a form that cannot be followed.` }];
  if (parts.some(({ keys }) => keys[0]?.join() === 'apiVersion')) {
    return [{ places, hold: `${where()} reads or writes \`apiVersion\` itself.` }];
  }
  const inner = nestedLinks(project, reference, candidates, ['apiVersion']);
  return asks ? [...inner, ...followLinks(project, search, reference, seen, unseen)] : inner;
}

/** Edits a selector that asks for a version, or holds the fix if no edit keeps what it selects. */
function followLinks(
  project: Project,
  search: VersionSearch,
  reference: BuildReference,
  seen: VersionChange[],
  unseen: boolean,
): Link[] {
  const { rule, spec } = search;
  const { target } = reference;
  const selector = (): string => `the selector at ${describePlace(project, ownPlace(reference)[0] ?? reference)}`;
  const now = ({ before }: VersionChange): Match => matchesVersion(target, before);
  /** The objects on which the selector would answer differently after the fix, if it then had this version. */
  const disturbedWith = (version: Criterion): VersionChange[] =>
    seen.filter((one) => now(one) === 'maybe' || matchesVersion({ ...target, version }, one.after) !== now(one));

  const disturbed = disturbedWith(target.version).filter(isChanging);
  const hasFinding = namesOldVersion(spec, target);
  if (!hasFinding && disturbed.every((one) => now(one) === 'no')) {
    return disturbed.map(({ place }) => ({ places: [place], risk: `${selector()} then starts to match` }));
  }

  const tied = seen.filter((one) => isChanging(one) && now(one) !== 'no');
  const places = [...ownPlace(reference), ...[...tied, ...disturbed].map(({ place }) => place)];
  const options = [replaceVersions(search, target, tied[0]), hasFinding ? undefined : addVersions(target, tied)];
  const versions = options.flatMap((version) =>
    typeof version === 'string' && version !== target.version ? [version] : [],
  );
  const version = versions.find((one) => disturbedWith(one).length === 0) ?? versions[0];
  const edit = version === undefined ? undefined : editOf(project, reference, version);
  const encrypted = edit && project.get(streamOf, edit.path).encrypted ? ENCRYPTED : undefined;
  const obstacle = edit && (whyLeftAlone(project, rule, edit.path) ?? encrypted);
  if (!edit || obstacle)
    return [{ places, hold: `There is no edit that makes ${selector()} follow. ${obstacle ?? ''}`.trim() }];

  const [wrong] = disturbedWith(version);
  if (!wrong) {
    return [{ places, edit, risk: unseen ? `${selector()} may be for objects that are not here` : undefined }];
  }
  const other = `the object at ${describePlace(project, wrong.place)}`;
  if (tied.length === 0) return [{ places, edit, risk: `the selector then matches ${other}` }];
  return [{ places, hold: `If ${selector()} followed, it could start or stop matching ${other}.` }];
}

function ownPlace({ version }: BuildReference): FileOffset[] {
  return version ? [{ path: version.path, offset: version.start }] : [];
}

function isChanging({ before, after }: VersionChange): boolean {
  return before !== after;
}

function versionChangeOf({ spec, choice }: VersionSearch, candidate: CandidateObject): VersionChange[] {
  const { object, apiVersion: before } = candidate;
  if (!before) return [];
  const version = withdraws(spec, before, object.kind) ? successorsOf(spec, before)[choice] : undefined;
  const place = { path: object.path, offset: before.offset };
  return [{ place, before, after: version === undefined ? before : { ...before, version } }];
}

/** Whether a word is a withdrawn version, or the start of one as a pattern would have it. */
function mayName({ versions }: VersionRemoval, word: string): boolean {
  const isStart = (pattern: string): boolean => /^v\d[a-z]+$/.test(word) && pattern.startsWith(word);
  return versions.some(isStart) || matchingPattern(versions, { group: '', version: word }) !== undefined;
}

/** Whether a target has a finding of its own. */
function namesOldVersion(spec: VersionRemoval, { group, version, kind }: Target): boolean {
  if (typeof group !== 'string' || typeof version !== 'string') return false;
  return withdraws(spec, { group, version }, kind ?? undefined);
}

/** The target's version with each mention of an old version replaced. */
function replaceVersions({ spec, choice }: VersionSearch, { version }: Target, first?: VersionChange): Criterion {
  // A pattern such as `v1beta.*` stops short of the `v1beta2` that the rule goes by.
  const [from, to] = [first?.before, first?.after].map((one) => /^v\d[a-z]+/.exec(one?.version ?? '')?.[0]);
  return version?.replace(/v\d\w*/g, (word) => {
    const next = successorsOf(spec, { group: '', version: word })[choice];
    return next ?? (word === from ? (to ?? word) : word);
  });
}

/** The target's pattern with the new versions added. A plain word stays one, as older releases of Kustomize need. */
function addVersions({ version, patterns }: Target, tied: readonly VersionChange[]): string | undefined {
  if (!patterns || typeof version !== 'string' || /^\w*$/.test(version)) return undefined;
  return [version, ...new Set(tied.map(({ after }) => after.version))].join('|');
}

function editOf(project: Project, { target, version: written }: BuildReference, text: string): FileEdit | undefined {
  if (!written || written.shared || typeof target.version !== 'string') return undefined;
  const index = (project.text(written.path) ?? '').slice(written.start, written.end).lastIndexOf(target.version);
  const start = written.start + index;
  return index === -1 ? undefined : { path: written.path, start, end: start + target.version.length, text };
}
