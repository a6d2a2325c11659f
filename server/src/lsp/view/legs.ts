import { isOwnRule } from '../../engine/catalog/own-rules';
import { isPast } from '../../engine/check/selection';
import { firstFix, type FindingOutline } from '../../engine/model/finding';
import { releaseLabel, versionLabel } from '../../report/labels';
import { count } from '../../report/plain-text';
import { isAccepted } from '../follow-ups';
import type { ServerState } from '../server-state';
import { sharedNext, type RootStatus } from './root-status';

export type Roots = readonly [RootStatus, ...RootStatus[]];

/**
 * A part of a root's way: the upgrade that is `under-way`, whose pin is raised and not committed, or the one `ahead`.
 * They are kept apart, so that the next upgrade's findings do not bury what is left of this one.
 */
export interface Leg {
  readonly kind: 'under-way' | 'ahead';
  readonly status: RootStatus;
  readonly findings: readonly FindingOutline[];
}

export function legOf(status: RootStatus, kind: Leg['kind']): Leg {
  const isUnderWay = ({ rule }: FindingOutline): boolean =>
    status.raisedFrom !== undefined && (isOwnRule(rule) ? rule.impact === 'note' : isPast(rule, status.root));
  return {
    kind,
    status,
    findings: status.findings.filter((finding) => isUnderWay(finding) === (kind === 'under-way')),
  };
}

/** The leg that the root's team is working on. */
export function currentLeg(status: RootStatus): Leg {
  return legOf(status, status.raisedFrom ? 'under-way' : 'ahead');
}

/** A finding in a shared file counts once. */
export function findingsOf(legs: readonly Leg[]): FindingOutline[] {
  return [...new Set(legs.flatMap(({ findings }) => findings))];
}

/** "4.84 → 5" */
function moveLabel({ kind, status }: Leg): string {
  const { root, raisedFrom } = status;
  if (kind === 'under-way' && raisedFrom) return `${versionLabel(raisedFrom)} → ${versionLabel(root)}, not committed`;
  const next = sharedNext([status]);
  return next ? `${versionLabel(root)} → ${releaseLabel(next)}` : versionLabel(root);
}

/** A note is not a break. A break is automatic if it has a safe fix, now or with the bump. */
export function countBreaks(findings: readonly FindingOutline[]): { breaks: number; automatic: number } {
  const breaks = findings.filter(({ impact }) => impact !== 'note');
  const automatic = breaks.filter((finding) => firstFix(finding, 'safe', 'safe-after-bump'));
  return { breaks: breaks.length, automatic: automatic.length };
}

/** "12 breaks, 9 automatic". "No breaks" never stands alone while something was not checked. */
function countsLabel(findings: readonly FindingOutline[], gaps: number): string {
  const { breaks, automatic } = countBreaks(findings);
  const notes = findings.length - breaks;
  return [
    breaks > 0 ? `${count(breaks, 'break')}, ${automatic} automatic` : 'no breaks found',
    notes > 0 && count(notes, 'note'),
    gaps > 0 && `${gaps} not checked`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "4.84 → 5: 12 breaks, 9 automatic". Legs that start or end differently give only the counts. */
export function legsLabel(state: ServerState, legs: readonly Leg[]): string {
  const [move, other] = new Set(legs.map(moveLabel));
  const open = findingsOf(legs).filter((finding) => !isAccepted(state, finding));
  const gaps = new Set(legs.flatMap(({ status }) => [...status.skipped, ...status.unchecked]));
  const partial = {
    checking: '',
    complete: '',
    cancelled: ' before the check was cancelled',
    'open-files': ' in the open files',
  };
  const counts = state.isScanning ? 'checking…' : countsLabel(open, gaps.size) + partial[state.coverage];
  return move !== undefined && other === undefined ? `${move}: ${counts}` : counts;
}
