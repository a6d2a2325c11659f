import type { TaggedEdit } from '../text/edit-log';
import { applyEdits } from '../text/edits';
import type { AppliedFix, FixedFile } from './request';

/** One replacement of a file's whole text. */
export interface Write {
  readonly path: string;
  readonly text: string;
}

/**
 * The order in which to write a run's result, so that a run that is killed after any write hides nothing:
 * 1. Files that only follow a fix made elsewhere, such as a reference to a renamed argument.
 * 2. Files whose own findings are fixed. Until then, those findings lead another run to the same fixes.
 * 3. The pins, because a raised pin ends the reporting of changed defaults.
 *
 * A file that holds both a pin and a fix is written twice, first with its old pin.
 */
export function writeOrder(files: readonly FixedFile[]): Write[] {
  const followers: Write[] = [];
  const fixed: Write[] = [];
  const pins: Write[] = [];
  for (const { path, before, after, changes } of files) {
    const others = changes.filter((change) => !raisesPin(change));
    if (others.length < changes.length) pins.push({ path, text: after });
    if (others.length === 0) continue;
    const hasFinding = others.some(({ fixes }) => fixes.some(({ finding }) => finding?.path === path));
    (hasFinding ? fixed : followers).push({ path, text: applyEdits(before, others) });
  }
  return [...followers, ...fixed, ...pins];
}

function raisesPin({ fixes }: TaggedEdit<AppliedFix>): boolean {
  return fixes.some(({ finding }) => finding === undefined);
}
