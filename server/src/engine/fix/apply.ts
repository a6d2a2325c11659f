import type { HostedProject } from '../check/host';
import type { Language, Problem, Rewrite } from '../check/language';
import { failureOf } from '../check/run-rule';
import { pathsOf, type Fix } from '../model/fix';
import { groupBy } from '../model/group-by';
import { EditLog, type TaggedEdit } from '../text/edit-log';
import { editKey, withoutOverlaps } from './overlap';

interface HasFix {
  readonly fix: Fix;
}

export interface Pass<T> {
  /** By path, the edits that passed validation, against the project's text. */
  readonly files: ReadonlyMap<string, EditLog<T>>;
  readonly applied: readonly T[];
  /** Those whose output is not valid, with the reason. The rest overlapped, and can be tried on the result. */
  readonly rejected: ReadonlyMap<T, string>;
}

/** Works out one pass: the fixes that do not overlap, tidied, less those whose output is not valid. */
export async function applyFixes<T extends HasFix>(project: HostedProject, candidates: readonly T[]): Promise<Pass<T>> {
  // All the objects that one selector ties together share one list of edits, which is worked on once.
  const sharing = groupBy(candidates, ({ fix }) => fix.edits);
  const sharers = ({ fix }: T): T[] => sharing.get(fix.edits) ?? [];
  const rejected = new Map<T, string>();
  const applied = new Set(withoutOverlaps([...sharing.values()].map(([first]) => first)));
  const files = new Map<string, EditLog<T>>();
  const byFile = groupBy(
    [...applied].flatMap((entry) => pathsOf(entry.fix).map((path) => ({ entry, path }))),
    ({ path }) => path,
  );

  const pending = new Set(byFile.keys());
  for (const path of pending) {
    pending.delete(path);
    files.delete(path);
    const entries = (byFile.get(path) ?? []).map(({ entry }) => entry).filter((entry) => applied.has(entry));
    if (entries.length === 0) continue;
    const result = await rewrite(project, path, entries);
    if (result instanceof EditLog) {
      files.set(path, result);
      continue;
    }
    const atFault = await bisect(project, path, entries, result.reason);
    for (const [entry, reason] of atFault) for (const sharer of sharers(entry)) rejected.set(sharer, reason);
    // Fixes that are each fine alone go in turn. A fix leaves all of its files or none.
    for (const entry of atFault.size > 0 ? atFault.keys() : entries.slice(1)) {
      applied.delete(entry);
      for (const other of pathsOf(entry.fix)) pending.add(other);
    }
  }
  return { files, applied: [...applied].flatMap(sharers), rejected };
}

/** One fix through the same tidying and validation: its edits by path, or undefined if its output is rejected. */
export async function applyFix(project: HostedProject, fix: Fix): Promise<Pass<HasFix>['files'] | undefined> {
  const { files, rejected } = await applyFixes(project, [{ fix }]);
  return rejected.size > 0 ? undefined : files;
}

/** One of the entries for each list of edits, which several findings may share. */
export function distinctFixes<T extends HasFix>(entries: readonly T[]): T[] {
  return [...groupBy(entries, ({ fix }) => fix.edits).values()].map(([first]) => first);
}

/** Finds the fixes at fault in a batch that was rejected. */
async function bisect<T extends HasFix>(
  project: HostedProject,
  path: string,
  entries: readonly T[],
  reason: string,
): Promise<Map<T, string>> {
  if (entries.length === 1) return new Map(entries.map((entry) => [entry, reason]));
  const found: [T, string][] = [];
  const middle = entries.length >> 1;
  for (const half of [entries.slice(0, middle), entries.slice(middle)]) {
    const result = await rewrite(project, path, half);
    if (!(result instanceof EditLog)) found.push(...(await bisect(project, path, half, result.reason)));
  }
  return new Map(found);
}

async function rewrite<T extends HasFix>(
  project: HostedProject,
  path: string,
  entries: readonly T[],
): Promise<EditLog<T> | Problem> {
  try {
    const before = project.text(path);
    if (before === undefined) return { reason: 'The file no longer exists.' };
    const { limits } = project.settings(path);
    const language = project.editedLanguage(path);
    const describe = (log: EditLog<T>): Rewrite => ({ path, before, after: log.after, edits: log.changes, limits });

    const untidy = new EditLog<T>(before).with(editsIn(path, entries));
    const tidying = language.tidy?.(describe(untidy)) ?? [];
    const tagged = tidying.map((edit) => ({ ...edit, fixes: untidy.nearest(edit.start)?.fixes ?? [] }));
    const log = tagged.length === 0 ? untidy : untidy.with(tagged);

    const problem = await language.validate(describe(log));
    if (problem) return { reason: `Its result was rejected. ${problem.reason}` };
    const mustKeepComments = entries.some(({ fix }) => fix.safety === 'safe');
    return mustKeepComments && losesComment(language, describe(log)) ? { reason: 'It would lose a comment.' } : log;
  } catch (error) {
    return failureOf('Applying it', error);
  }
}

function editsIn<T extends HasFix>(path: string, entries: readonly T[]): TaggedEdit<T>[] {
  const edits = new Map<string, TaggedEdit<T> & { fixes: T[] }>();
  for (const entry of entries) {
    for (const edit of entry.fix.edits) {
      if (edit.path !== path) continue;
      const known = edits.get(editKey(edit));
      if (known) known.fixes.push(entry);
      else edits.set(editKey(edit), { start: edit.start, end: edit.end, text: edit.text, fixes: [entry] });
    }
  }
  return [...edits.values()];
}

function losesComment(language: Language, { path, before, after, edits, limits }: Rewrite): boolean {
  if (edits.every(({ start, end }) => start === end)) return false;
  const words = (text: string): string[] =>
    language.comments(path, text, limits).map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' ').trim());
  const kept = new Map<string, number>();
  for (const comment of words(after)) kept.set(comment, (kept.get(comment) ?? 0) + 1);
  return words(before).some((comment) => {
    const count = kept.get(comment) ?? 0;
    kept.set(comment, count - 1);
    return count <= 0;
  });
}
