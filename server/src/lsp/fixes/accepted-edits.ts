import type { AppliedFix } from '../../engine/fix/request';
import type { TextEdit } from '../../engine/text/edits';
import type { PreviewChange, PreviewFile } from './combine-runs';

/** What the user accepted of a preview. The editor does not say, so it is worked out from the resulting texts. */
export interface AcceptedEdits {
  readonly wholeFixes: readonly AppliedFix[];
  readonly partialFixes: readonly AppliedFix[];
  /** Files whose text is none that the preview could have given. */
  readonly unrecognised: readonly string[];
  /** The missing changes of the partial fixes, against the texts as they are now. */
  readonly completion: readonly PreviewFile[];
}

export function acceptedEdits(files: readonly PreviewFile[], texts: ReadonlyMap<string, string>): AcceptedEdits {
  const found = files.map(({ path, before, changes }) => acceptedChanges(before, changes, texts.get(path) ?? before));
  const unrecognised = files.filter((_, index) => !found[index]).map(({ path }) => path);
  const accepted = new Set(found.flatMap((changes) => changes ?? []));
  const refused = files.flatMap(({ changes }) => changes.filter((change) => !accepted.has(change)));
  const incomplete = new Set(refused.flatMap(({ fixes }) => fixes));
  const begun = [...new Set([...accepted].flatMap(({ fixes }) => fixes))];
  const partialFixes = begun.filter((fix) => incomplete.has(fix));

  const missing = new Set(unrecognised.length > 0 ? [] : changesToComplete(partialFixes, refused));
  const completion = files.flatMap(({ path, before, changes }) => {
    let shift = 0;
    const shifted = changes.flatMap((change) => {
      if (accepted.has(change)) shift += change.text.length - (change.end - change.start);
      return missing.has(change) ? [{ ...change, start: change.start + shift, end: change.end + shift }] : [];
    });
    return shifted.length > 0 ? { path, before: texts.get(path) ?? before, changes: shifted } : [];
  });
  return { wholeFixes: begun.filter((fix) => !incomplete.has(fix)), partialFixes, unrecognised, completion };
}

/** A missing change may be shared with another fix, which must then be completed too. */
function changesToComplete(fixes: readonly AppliedFix[], refused: readonly PreviewChange[]): PreviewChange[] {
  const needed = new Set(fixes);
  const missing = refused.filter((change) => change.fixes.some((fix) => needed.has(fix)));
  const all = new Set([...needed, ...missing.flatMap((change) => change.fixes)]);
  return all.size === needed.size ? missing : changesToComplete([...all], refused);
}

/** A list of changes, last first, that shares its start with other lists. */
interface Choices<T> {
  readonly change: T;
  readonly previous: Choices<T> | undefined;
}

/** Which of the sorted changes turn `before` into `after`. Undefined if no subset of them does. */
export function acceptedChanges<T extends TextEdit>(
  before: string,
  changes: readonly T[],
  after: string,
): T[] | undefined {
  // By offset in `after`, one choice of changes that leads there. Few survive each stretch of unchanged text.
  let reached = new Map<number, Choices<T> | undefined>([[0, undefined]]);
  let cursor = 0;
  for (const change of changes) {
    const [gap, old] = [before.slice(cursor, change.start), before.slice(change.start, change.end)];
    const next = new Map<number, Choices<T> | undefined>();
    for (const [offset, previous] of reached) {
      if (!after.startsWith(gap, offset)) continue;
      const at = offset + gap.length;
      if (after.startsWith(old, at) && !next.has(at + old.length)) next.set(at + old.length, previous);
      if (after.startsWith(change.text, at)) next.set(at + change.text.length, { change, previous });
    }
    reached = next;
    cursor = change.end;
  }
  const tail = before.slice(cursor);
  if (!after.endsWith(tail) || !reached.has(after.length - tail.length)) return undefined;
  const taken: T[] = [];
  for (let link = reached.get(after.length - tail.length); link; link = link.previous) taken.push(link.change);
  return taken.reverse();
}
