import type { Host } from '../check/host';
import type { Selection } from '../check/selection';
import { firstFix, type FileReport, type Finding, type OfferedFix } from '../model/finding';
import type { Fix } from '../model/fix';
import type { Snapshot } from '../queries/snapshot';
import type { TaggedEdit } from '../text/edit-log';
import type { RootBump } from './bump';
import type { Obstacle } from './obstacles';

export interface FixRequest {
  readonly snapshot: Snapshot;
  readonly host: Host;
  /** The files whose findings are fixed. */
  readonly paths: readonly string[];
  readonly selection: Selection;
  /** Raise the pins to what `selection.upgrades` and `selection.to` name. */
  readonly bump?: boolean;
  /** The fix to apply for a finding, if any. */
  readonly choose: (finding: Finding) => OfferedFix | undefined;
  /** A fix that would edit any other file is held back whole. */
  readonly mayWrite: (path: string) => boolean;
}

export interface AppliedFix {
  readonly fix: Fix;
  /** As it stood in the pass that fixed it. Absent for the raising of a pin. */
  readonly finding?: Finding;
  /** The finding's offset in the original text. */
  readonly offset?: number;
}

export type HeldFix = AppliedFix & Obstacle;

export interface FixedFile {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  /** Against `before`. */
  readonly changes: readonly TaggedEdit<AppliedFix>[];
}

export interface FixResult {
  readonly files: readonly FixedFile[];
  /** The findings that were fixed. */
  readonly applied: readonly AppliedFix[];
  /** Fixes that were chosen but not applied. */
  readonly held: readonly HeldFix[];
  readonly bumps: readonly RootBump[];
  /** Bumps that could not be made. Their roots get no fix that needs one. */
  readonly heldBumps: readonly (RootBump & HeldFix)[];
  /** The reports on the fixed text, under the versions that the roots had before. */
  readonly remaining: readonly FileReport[];
}

/** What `fix` takes: the first safe fix that is valid now, and with `review` the first of any safety. */
export function bulkChoice(review: boolean): FixRequest['choose'] {
  return (finding) => (review ? firstFix(finding, 'safe', 'review') : firstFix(finding, 'safe'));
}
