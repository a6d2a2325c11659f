import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { InputError } from '../engine/errors';
import type { FixedFile } from '../engine/fix-loop';
import { childOf, directoryOf, nameOf } from '../engine/paths';
import { applyEdits } from '../engine/text';
import { decode, encode, encodingOf } from './encoding';
import { enginePath, errorCode, relativePath, systemReason } from './native-paths';
import { realPath } from './walk';

/**
 * Replaces several files as one. Every new file is first written beside its target, so a full disk or a
 * read-only directory stops the run before anything has changed. A journal then lists the renames to come,
 * and if the process is killed among them, the next run finishes them.
 */

interface Replacement {
  readonly target: string;
  readonly before: Buffer;
  readonly after: Buffer;
  readonly stats: fs.Stats;
}

interface JournalEntry {
  /** Relative to the journal. */
  readonly file: string;
  readonly sha256: string;
}

const LEFTOVER = /^\.breakwater-(\d+)(?:-[0-9a-f]{16}\.new|\.journal)$/;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const hash = (data: Buffer | string): string => createHash('sha256').update(data).digest('hex');

/** The name is hashed so that it stays short, and so that no tool takes the file for one of its own. */
function stagedPath(target: string, pid: number): string {
  return childOf(directoryOf(target), `.breakwater-${pid}-${hash(nameOf(target)).slice(0, 16)}.new`);
}

/** Writes all of the files or none. Throws `InputError` with the file and the cause. */
export function writeFiles(files: readonly FixedFile[]): void {
  const replacements = onceEach(files).map((file) => about(file.path, () => prepare(file)));
  const [first] = replacements;
  if (!first) return;
  const home = directoryOf(first.target);
  const journal = childOf(home, `.breakwater-${process.pid}.journal`);
  const entries = replacements.map(({ target, before }) => ({
    file: relativePath(target, home),
    sha256: hash(before),
  }));

  // With a listener, a signal waits for the event loop, and so for the end of this function.
  const wait = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, wait);
  try {
    for (const { target, after, stats } of replacements)
      about(target, () => stage(stagedPath(target, process.pid), after, stats));
    for (const { target, before } of replacements) {
      if (!about(target, () => fs.readFileSync(target).equals(before))) throw changed(target);
    }
    about(first.target, () => stage(journal, Buffer.from(JSON.stringify(entries))));
    commit(replacements);
  } finally {
    fs.rmSync(journal, { force: true });
    for (const { target } of replacements) fs.rmSync(stagedPath(target, process.pid), { force: true });
    for (const signal of SIGNALS) process.off(signal, wait);
  }
}

/** A file that links put in several modules has each module's edits, and is written once. */
function onceEach(files: readonly FixedFile[]): FixedFile[] {
  const byTarget = new Map<string, FixedFile>();
  for (const file of files) {
    const path = about(file.path, () => realPath(file.path));
    const twin = byTarget.get(path);
    if (!twin) byTarget.set(path, { ...file, path });
    else {
      const all = [...twin.changes, ...file.changes];
      const changes = [...new Map(all.map((edit) => [`${edit.start} ${edit.end} ${edit.text}`, edit])).values()];
      byTarget.set(path, { ...twin, changes, after: about(path, () => applyEdits(twin.before, changes)) });
    }
  }
  return [...byTarget.values()];
}

function prepare({ path, before, after }: FixedFile): Replacement {
  const stats = fs.statSync(path);
  // A rename would replace a read-only file, and root may write to any, so the mode is read as the owner's wish.
  if ((stats.mode & 0o222) === 0) throw new InputError(path, undefined, 'It is read-only. No file was changed.');
  fs.accessSync(path, fs.constants.W_OK);
  const bytes = fs.readFileSync(path);
  if (decode(bytes) !== before) throw changed(path);
  return { target: path, before: bytes, after: encode(after, encodingOf(bytes)), stats };
}

function stage(path: string, bytes: Buffer, like?: fs.Stats): void {
  fs.rmSync(path, { force: true });
  const descriptor = fs.openSync(path, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, bytes);
    if (like) {
      keepOwner(descriptor, like);
      fs.fchmodSync(descriptor, like.mode & 0o7777);
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function keepOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch (error) {
    // Only root may give a file away. Anyone else's editor would take it over too.
    if (!['EPERM', 'EINVAL', 'ENOTSUP'].includes(errorCode(error) ?? '')) throw error;
  }
}

function commit(replacements: readonly Replacement[]): void {
  for (const [index, { target }] of replacements.entries()) {
    try {
      fs.renameSync(stagedPath(target, process.pid), target);
    } catch (error) {
      const stuck = replacements.slice(0, index).filter((done) => !restore(done));
      const state =
        stuck.length === 0 ? 'No file was changed' : `Already fixed: ${stuck.map((done) => done.target).join(', ')}`;
      throw new InputError(target, undefined, `It cannot be replaced: ${systemReason(error)}. ${state}.`);
    }
  }
}

function restore({ target, before, stats }: Replacement): boolean {
  try {
    stage(stagedPath(target, process.pid), before, stats);
    fs.renameSync(stagedPath(target, process.pid), target);
    return true;
  } catch {
    return false;
  }
}

/**
 * Finishes what a killed run left among these files, and removes its leftovers.
 * Returns the files that it replaced. One that was edited since is left as it is.
 */
export function finishInterruptedWrites(neighbours: readonly string[], mayWrite: (path: string) => boolean): string[] {
  const leftovers = neighbours.flatMap((path) => {
    const pid = Number(LEFTOVER.exec(nameOf(path))?.[1]);
    return Number.isNaN(pid) || isRunning(pid) ? [] : [{ path, pid }];
  });
  const finished: string[] = [];
  for (const { path, pid } of leftovers.filter((leftover) => leftover.path.endsWith('.journal'))) {
    for (const { file, sha256 } of readJournal(path)) {
      const target = enginePath(file, directoryOf(path));
      const staged = stagedPath(target, pid);
      if (!fs.lstatSync(staged, { throwIfNoEntry: false })?.isFile() || !fs.existsSync(target)) continue;
      if (!mayWrite(target)) {
        throw new InputError(target, undefined, 'An interrupted fix still has to replace it. Run that command again.');
      }
      if (hash(fs.readFileSync(target)) !== sha256) continue;
      about(target, () => fs.renameSync(staged, target));
      finished.push(target);
    }
  }
  for (const { path } of leftovers) fs.rmSync(path, { force: true });
  return finished;
}

/** A journal that was cut short comes from before the first rename, so there is nothing to finish. */
function readJournal(path: string): JournalEntry[] {
  try {
    const entries = JSON.parse(fs.readFileSync(path, 'utf8')) as Partial<JournalEntry>[];
    return entries.filter(
      (entry): entry is JournalEntry => typeof entry.file === 'string' && typeof entry.sha256 === 'string',
    );
  } catch {
    return [];
  }
}

function isRunning(pid: number): boolean {
  try {
    // In a container, each run can get the same process id.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function changed(path: string): InputError {
  return new InputError(path, undefined, 'It changed after it was read. No file was changed; run the command again.');
}

function about<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(path, undefined, `It cannot be written: ${systemReason(error)}. No file was changed.`);
  }
}
