import { unlessSkipped } from '../../../../engine/model/errors';
import type { Query } from '../../../../engine/queries/project';
import type { Span } from '../../../../engine/text/spans';
import { streamOf, type Stream } from '../../syntax/document';
import { branchesAt, type TemplateAction } from '../../syntax/template';
import type { Succession } from '../objects/version-removal';
import { conditionOf, type Served } from './conditions';

/** A question about `.Capabilities.APIVersions` in a template. */
export interface Guard extends Span {
  /** The end of its action, where the arm that it opens begins. */
  readonly armStart: number;
  /** Absent unless it is written out. The span is then that of the version. */
  readonly asks?: { readonly group: string; readonly version: string; readonly kind: string | undefined };
}

const QUESTION = /\bAPIVersions\b/g;
const API_VERSION = /(?<=["`])([a-z\d.-]+)\/([a-z\d]+)(?:\/(\w+))?(?=["`])/g;
/** The string stands after `Has` or `has`, or is piped into `Has`. */
const ASKED = [/\b[Hh]as\s+["`]$/, /^["`]\s*\|\s*[\w$.]*\.Has\b/] as const;
const NEARBY = 200;

export function guardsOf({ text, actions }: Stream): Guard[] {
  if (!text.includes('APIVersions')) return [];
  return actions.flatMap(({ start, end, role }): Guard[] => {
    const source = text.slice(start, end);
    const questions = role === 'comment' ? 0 : (source.match(QUESTION)?.length ?? 0);
    const written = [...(questions > 0 ? source.matchAll(API_VERSION) : [])].flatMap((match): Guard[] => {
      const { 0: whole, 1: group = '', 2: version = '', 3: kind, index } = match;
      const before = source.slice(Math.max(0, index - NEARBY), index);
      if (!ASKED[0].test(before) && !ASKED[1].test(source.slice(index + whole.length))) return [];
      const at = start + index + group.length + 1;
      return [{ start: at, end: at + version.length, armStart: end, asks: { group, version, kind } }];
    });
    // A version of the core group has no slash, and is written out all the same.
    const core = source.match(/\bHas\s+["`]v\d\w*(?:\/\w+)?["`]/g)?.filter((one) => !one.includes('/')).length ?? 0;
    return written.length + core < questions ? [...written, { start, end, armStart: end }] : written;
  });
}

export const guardsIn: Query<readonly Guard[]> = {
  keep: 'facts',
  compute: (project, path) =>
    unlessSkipped(() => (project.text(path)?.includes('APIVersions') ? guardsOf(project.get(streamOf, path)) : [])) ??
    [],
};

interface Arm {
  readonly action: TemplateAction;
  readonly text: string;
  /** It holds the offset that was asked about. */
  readonly own: boolean;
}

/** The arms of each block around an offset. */
function blocksAt(stream: Stream, offset: number): Arm[][] {
  const { actions, text } = stream;
  return branchesAt(stream, offset).map((branch) => {
    const heads = actions.filter(
      ({ role, branch: its }) => (role === 'open' || role === 'else') && its?.block === branch.block,
    );
    const last = actions.find(
      ({ role, start, branch: its }) => role === 'end' && start > branch.block && its === branch.outer,
    );
    return heads.map((action, index) => ({
      action,
      text: text.slice(action.end, (heads[index + 1] ?? last)?.start),
      own: action.branch === branch,
    }));
  });
}

/** The arms that may be taken. */
function liveArms(stream: Stream, arms: readonly Arm[], served: Served): Arm[] {
  const conditions = arms.map(({ action }) => conditionOf(stream, action, served));
  const decided = conditions.indexOf(true);
  return arms.filter((_, index) => conditions[index] !== false && (decided === -1 || index <= decided));
}

function servedAfter({ group, version, successors }: Succession, withdrawn: false | undefined): Served {
  return (asked) => {
    const [askedGroup, askedVersion = ''] = asked.split('/');
    if (askedGroup !== group) return undefined;
    return askedVersion === version ? withdrawn : successors.includes(askedVersion) || undefined;
  };
}

function namesSuccessor(text: string, { successors }: Succession): boolean {
  return successors.some((version) => new RegExp(`\\b${version}\\b`).test(text));
}

/** Whether the old version at an offset is written only for clusters that do not serve a newer one. */
export function isFallback(stream: Stream, offset: number, succession: Succession): boolean {
  if (!stream.text.includes('APIVersions')) return false;
  return blocksAt(stream, offset).some((arms) => {
    if (!liveArms(stream, arms, servedAfter(succession, undefined)).some(({ own }) => own)) return true;
    const live = liveArms(stream, arms, servedAfter(succession, false));
    return !live.some(({ own }) => own) && live.some(({ text }) => namesSuccessor(text, succession));
  });
}

/** Whether a guard that asks for the old version has an answer for a cluster without it. */
export function copesWithout(stream: Stream, guard: Guard, succession: Succession): boolean {
  const action = stream.actions.find(({ end }) => end === guard.armStart);
  if (action && namesSuccessor(stream.text.slice(action.start, action.end), succession)) return true;
  if (isFallback(stream, guard.armStart, succession)) return true;
  // In `or $hasNew (Has "old")`, the answer about the old version no longer matters.
  if (action && conditionOf(stream, action, servedAfter(succession, undefined)) !== undefined) return true;
  const [arms = []] = action?.role === 'open' || action?.role === 'else' ? blocksAt(stream, guard.armStart) : [];
  const live = liveArms(stream, arms, servedAfter(succession, false));
  return live.length < arms.length && live.some(({ text }) => namesSuccessor(text, succession));
}

/** Whether another arm of a block around an offset has the newer version. */
export function hasNewerArm(stream: Stream, offset: number, succession: Succession): boolean {
  return blocksAt(stream, offset).some((arms) =>
    arms.some(({ own, text }) => !own && namesSuccessor(text, succession)),
  );
}
