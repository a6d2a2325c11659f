import type { Rule } from '../../../engine/model/rule';
import type { Project } from '../../../engine/queries/project';
import type { FileEdit } from '../../../engine/text/edits';
import { successorsOf, withdraws } from '../kinds/succession';
import { mayMention } from '../kustomize/reference';
import { candidatesOf, type Candidate, type Scoped } from '../kustomize/scope';
import { matches, matchesVersion, type Answer, type Criterion, type Target } from '../kustomize/target';
import type { ApiVersion } from '../objects/objects';
import { matchingPattern } from '../objects/selector';
import type { ApiVersionChange } from '../schema';
import { ENCRYPTED, streamOf } from '../syntax/document';
import { describePlace, whyLeftAlone, type Link, type Place } from './links';
import { nestedLinks } from './nested';

/** An object that a selector may see, with its API version before and after the fix. */
interface Seen {
  readonly place: Place;
  readonly before: ApiVersion;
  readonly after: ApiVersion;
}

/** What one selector needs, so that it selects the same objects after a change of API version as before. */
export function selectorLinks(project: Project, root: string, rule: Rule, reference: Scoped, choice: number): Link[] {
  const spec = rule.spec as ApiVersionChange;
  const { target, parts } = reference;
  const namesField = parts.some(({ keys }) => keys.flat().includes('apiVersion'));
  const unread = reference.unread && mayMention(reference, (word) => mayName(spec, word));
  const asks =
    target.version !== undefined && spec.group.some((group) => matches(target, target.group, group) !== 'no');
  if (!namesField && !unread && !asks) return [];

  const { candidates, unseen } = candidatesOf(project, root, reference);
  const seen = candidates.flatMap((candidate) => see(spec, candidate, choice));
  const places = [...ownPlace(reference), ...seen.filter(isChanging).map(({ place }) => place)];
  const where = (): string => describePlace(project, reference);
  if (unread) return [{ places, hold: `${where()} may select by this version, in a form that cannot be followed.` }];
  if (parts.some(({ keys }) => keys[0]?.join() === 'apiVersion')) {
    return [{ places, hold: `${where()} reads or writes \`apiVersion\` itself.` }];
  }
  return [
    ...nestedLinks(project, reference, candidates, ['apiVersion']),
    ...(asks ? follow(project, rule, reference, { seen, unseen }, choice) : []),
  ];
}

function follow(
  project: Project,
  rule: Rule,
  reference: Scoped,
  { seen, unseen }: { readonly seen: readonly Seen[]; readonly unseen: boolean },
  choice: number,
): Link[] {
  const spec = rule.spec as ApiVersionChange;
  const { target } = reference;
  const selector = (): string => `the selector at ${describePlace(project, ownPlace(reference)[0] ?? reference)}`;
  const now = ({ before }: Seen): Answer => matchesVersion(target, before);
  /** The objects on which the selector would answer differently after the fix, if it then had this version. */
  const disturbedWith = (version: Criterion): Seen[] =>
    seen.filter((one) => now(one) === 'maybe' || matchesVersion({ ...target, version }, one.after) !== now(one));

  const disturbed = disturbedWith(target.version).filter(isChanging);
  const hasFinding = isOld(spec, target);
  if (!hasFinding && disturbed.every((one) => now(one) === 'no')) {
    return disturbed.map(({ place }) => ({ places: [place], doubt: `after which ${selector()} starts to match` }));
  }

  const tied = seen.filter((one) => isChanging(one) && now(one) !== 'no');
  const places = [...ownPlace(reference), ...[...tied, ...disturbed].map(({ place }) => place)];
  const options = [replaced(spec, target, tied, choice), hasFinding ? undefined : extended(target, tied)];
  const versions = options.flatMap((version) => (version === undefined || version === target.version ? [] : [version]));
  const version = versions.find((one) => disturbedWith(one).length === 0) ?? versions[0];
  const edit = version === undefined ? undefined : editOf(project, reference, version);
  const obstacle = edit && (whyLeftAlone(project, rule, edit.path) ?? whyNotEditable(project, edit));
  if (!edit || obstacle)
    return [{ places, hold: `There is no edit that makes ${selector()} follow. ${obstacle ?? ''}`.trim() }];

  const [wrong] = disturbedWith(version);
  if (!wrong) {
    return [{ places, edit, doubt: unseen ? `though ${selector()} may be for objects that are not here` : undefined }];
  }
  const other = `the object at ${describePlace(project, wrong.place)}`;
  if (tied.length === 0) return [{ places, edit, doubt: `after which it selects ${other}` }];
  return [{ places, hold: `If ${selector()} followed, it could start or stop matching ${other}.` }];
}

function ownPlace({ version }: Scoped): Place[] {
  return version ? [{ path: version.path, offset: version.start }] : [];
}

function isChanging({ before, after }: Seen): boolean {
  return before !== after;
}

function see(spec: ApiVersionChange, { object, apiVersion: before }: Candidate, choice: number): Seen[] {
  if (!before) return [];
  const version = withdraws(spec, before, object.kind) ? successorsOf(spec, before)[choice] : undefined;
  const place = { path: object.path, offset: before.offset };
  return [{ place, before, after: version === undefined ? before : { ...before, version } }];
}

/** Whether a word is a withdrawn version, or the start of one as a pattern would have it. */
function mayName({ versions }: ApiVersionChange, word: string): boolean {
  const isStart = (pattern: string): boolean => /^v\d[a-z]+$/.test(word) && pattern.startsWith(word);
  return (
    versions.some(isStart) || matchingPattern(versions, { group: '', version: word, templated: false }) !== undefined
  );
}

/** Whether a target has a finding of its own. */
function isOld(spec: ApiVersionChange, { group, version, kind }: Target): boolean {
  if (typeof group !== 'string' || typeof version !== 'string') return false;
  return withdraws(spec, { group, version, templated: false }, kind ?? undefined);
}

/** The target's version with each mention of an old version replaced. */
function replaced(
  spec: ApiVersionChange,
  { version }: Target,
  [first]: readonly Seen[],
  choice: number,
): string | undefined {
  // A pattern such as `v1beta.*` stops short of the `v1beta2` that the rule goes by.
  const [from, to] = [first?.before, first?.after].map((one) => /^v\d[a-z]+/.exec(one?.version ?? '')?.[0]);
  return version?.replace(/v\d\w*/g, (word) => {
    const next = successorsOf(spec, { group: '', version: word, templated: false })[choice];
    return next ?? (word === from ? (to ?? word) : word);
  });
}

/** The target's pattern with the new versions added. A plain word stays one, as older releases of Kustomize need. */
function extended({ version, patterns }: Target, tied: readonly Seen[]): string | undefined {
  if (!patterns || typeof version !== 'string' || /^\w*$/.test(version)) return undefined;
  return [version, ...new Set(tied.map(({ after }) => after.version))].join('|');
}

function editOf(project: Project, { target, version: written }: Scoped, text: string): FileEdit | undefined {
  if (!written || written.shared || typeof target.version !== 'string') return undefined;
  const index = (project.text(written.path) ?? '').slice(written.start, written.end).lastIndexOf(target.version);
  const start = written.start + index;
  return index === -1 ? undefined : { path: written.path, start, end: start + target.version.length, text };
}

function whyNotEditable(project: Project, { path }: FileEdit): string | undefined {
  return project.get(streamOf, path).encrypted ? ENCRYPTED : undefined;
}
