import type { AppliedFix } from '../../engine/fix/request';
import { acceptedChanges } from './accepted';
import type { LayeredFile, TickedChange } from './layers';

/** What the user accepted of a draft. */
export class Tally {
  readonly accepted = new Set<TickedChange>();
  /** Files whose text is none that the draft could have given. */
  readonly unrecognised: string[] = [];
  readonly whole: AppliedFix[];
  readonly halves: Set<AppliedFix>;

  constructor(
    private readonly files: readonly LayeredFile[],
    private readonly texts: ReadonlyMap<string, string>,
  ) {
    for (const { path, before, changes } of files) {
      const accepted = acceptedChanges(before, changes, texts.get(path) ?? before);
      if (!accepted) this.unrecognised.push(path);
      for (const change of accepted ?? []) this.accepted.add(change);
    }
    const refused = files.flatMap(({ changes }) => changes.filter((change) => !this.accepted.has(change)));
    const lacking = new Set(refused.flatMap(({ fixes }) => fixes));
    const begun = [...new Set([...this.accepted].flatMap(({ fixes }) => fixes))];
    this.whole = begun.filter((fix) => !lacking.has(fix));
    this.halves = new Set(begun.filter((fix) => lacking.has(fix)));
  }

  /** The missing changes of the half-applied fixes, against the text as it is now. */
  completion(): LayeredFile[] {
    if (this.unrecognised.length > 0) return [];
    const needed = new Set(this.halves);
    const missing = new Set<TickedChange>();
    // A missing change may be shared with another fix, which would then be half-applied in its turn.
    for (let size = -1; size !== missing.size;) {
      size = missing.size;
      for (const change of this.files.flatMap(({ changes }) => changes)) {
        if (this.accepted.has(change) || !change.fixes.some((fix) => needed.has(fix))) continue;
        missing.add(change);
        for (const fix of change.fixes) needed.add(fix);
      }
    }
    return this.files
      .map(({ path, before, changes }) => {
        let shift = 0;
        const shifted = changes.flatMap((change) => {
          if (this.accepted.has(change)) shift += change.text.length - (change.end - change.start);
          return missing.has(change) ? [{ ...change, start: change.start + shift, end: change.end + shift }] : [];
        });
        return { path, before: this.texts.get(path) ?? before, changes: shifted };
      })
      .filter(({ changes }) => changes.length > 0);
  }
}
