import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import type { FixedFile } from '../engine/fix/request';
import { writeOrder } from '../engine/fix/write-order';
import { InputError } from '../engine/model/errors';
import { groupBy } from '../engine/model/group-by';
import { applyEdits } from '../engine/text/edits';
import { childOf, directoryOf, nameOf } from '../engine/text/paths';
import { decode, encodeLike } from './encoding';
import { errorCode, systemReason } from './system-errors';
import { realPath } from './walk';

/** A new text that waits beside the file which it is to replace. */
interface Staged {
  readonly target: string;
  readonly path: string;
}

const UNCHANGED = 'No file was changed.';

/**
 * Replaces the files of a fix. Every new text is first staged beside its target, so a full disk or a read-only
 * directory stops the run before anything has changed. Throws `InputError` with the file and the cause.
 *
 * `isCancelled` is asked once, just before the first file is replaced. Returns whether the files were written.
 */
export async function writeFiles(
  fixed: readonly FixedFile[],
  isCancelled: () => Promise<boolean> = () => Promise.resolve(false),
): Promise<boolean> {
  const files = mergeLinked(fixed);
  const staged: Staged[] = [];
  try {
    for (const { path: target, text } of writeOrder(files)) {
      const path = childOf(directoryOf(target), `${stagedPrefix(nameOf(target))}${randomUUID()}.new`);
      staged.push({ target, path });
      withFileError(target, () => stage(path, target, text));
    }
    removeOtherStaged(staged);
    for (const { path, before } of files) {
      if (withFileError(path, () => decode(fs.readFileSync(path))) === before) continue;
      throw new InputError(path, undefined, `It changed after it was read. ${UNCHANGED} Run the command again.`);
    }
    if (await isCancelled()) return false;
    renameAll(staged);
    return true;
  } finally {
    for (const { path } of staged) fs.rmSync(path, { force: true });
  }
}

/** A file that links put in several modules has each module's edits, and is written once. */
function mergeLinked(files: readonly FixedFile[]): FixedFile[] {
  const byTarget = groupBy(files, ({ path }) => withFileError(path, () => realPath(path)));
  return [...byTarget].map(([path, twins]) => mergeTwins(path, twins));
}

/** The edits that one file got under each of its names, as those of `path`. */
export function mergeTwins(path: string, twins: readonly [FixedFile, ...FixedFile[]]): FixedFile {
  const [{ before }] = twins;
  const all = twins.flatMap(({ changes }) => changes);
  const changes = [...new Map(all.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit])).values()];
  return { path, before, changes, after: withFileError(path, () => applyEdits(before, changes)) };
}

/** The target's name is hashed so that it stays short, and so that no tool takes the staged file for one of its own. */
function stagedPrefix(name: string): string {
  return `.breakwater-${createHash('sha256').update(name).digest('hex').slice(0, 16)}-`;
}

function stage(path: string, target: string, text: string): void {
  const stats = fs.statSync(target);
  // A rename would replace a read-only file, and root may write to any, so the mode is read as the owner's wish.
  if ((stats.mode & 0o222) === 0) throw new InputError(target, undefined, `It is read-only. ${UNCHANGED}`);
  fs.accessSync(target, fs.constants.W_OK);
  const bytes = encodeLike(fs.readFileSync(target), text);
  const descriptor = fs.openSync(path, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, bytes);
    // Only root may give a file away, but anyone may keep a group that they belong to.
    changeOwnerIfAllowed(descriptor, -1, stats.gid);
    changeOwnerIfAllowed(descriptor, stats.uid, -1);
    fs.fchmodSync(descriptor, stats.mode & 0o7777);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function changeOwnerIfAllowed(descriptor: number, user: number, group: number): void {
  try {
    fs.fchownSync(descriptor, user, group);
  } catch (error) {
    if (!['EPERM', 'EINVAL', 'ENOTSUP'].includes(errorCode(error) ?? '')) throw error;
  }
}

/**
 * Deletes what other runs have staged for the same files. That tidies up after a killed run, and it takes the place
 * of a lock: a live run has then either replaced the file, which the comparison that follows sees, or no longer can.
 */
function removeOtherStaged(staged: readonly Staged[]): void {
  const own = new Set(staged.map(({ path }) => path));
  const { length } = stagedPrefix('');
  for (const [directory, entries] of groupBy(staged, ({ target }) => directoryOf(target))) {
    const prefixes = new Set(entries.map(({ target }) => stagedPrefix(nameOf(target))));
    for (const name of withFileError(directory, () => fs.readdirSync(directory))) {
      const path = childOf(directory, name);
      if (prefixes.has(name.slice(0, length)) && !own.has(path))
        withFileError(path, () => fs.rmSync(path, { force: true }));
    }
  }
}

/** What was replaced before a failure stays, since another run may have built on it. The order makes that safe. */
function renameAll(staged: readonly Staged[]): void {
  for (const [index, { path, target }] of staged.entries()) {
    try {
      fs.renameSync(path, target);
    } catch (error) {
      const cause = errorCode(error) === 'ENOENT' ? 'another run is fixing it' : systemReason(error);
      const state = index === 0 ? UNCHANGED : 'Some files were fixed before it. Run the command again to finish.';
      throw new InputError(target, undefined, `It cannot be replaced: ${cause}. ${state}`);
    }
  }
}

/** Turns a system error into one that names the user's file. */
function withFileError<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(path, undefined, `It cannot be written: ${systemReason(error)}. ${UNCHANGED}`);
  }
}
