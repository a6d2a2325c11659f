import { ChangeLog, type Change } from './changes';
import { messageOf } from './errors';
import { groupBy } from './group-by';
import type { Language, Rewrite } from './language';
import { settle } from './lazy';
import { compatible, editKey } from './overlap';
import type { Project } from './project';
import type { Fix } from './rule';
import { editedLanguage } from './run-rule';

interface HasFix {
  readonly fix: Fix;
}

export interface Pass<T> {
  /** By path, the edits that passed the gate, against the project's text. */
  readonly files: ReadonlyMap<string, ChangeLog<T>>;
  readonly applied: readonly T[];
  /** Those that the gate refused, with its reason. The rest overlapped, and can be tried on the result. */
  readonly rejected: ReadonlyMap<T, string>;
}

/** Works out one pass: the fixes that do not overlap, tidied, less those whose output the gate refuses. */
export async function applyFixes<T extends HasFix>(project: Project, candidates: readonly T[]): Promise<Pass<T>> {
  // All the objects that one selector ties together share one list of edits, which is worked on once.
  const sharing = groupBy(candidates, ({ fix }) => fix.edits);
  const sharers = ({ fix }: T): T[] => sharing.get(fix.edits) ?? [];
  const rejected = new Map<T, string>();
  const applied = new Set(compatible([...sharing.values()].map(([first]) => first)));
  const files = new Map<string, ChangeLog<T>>();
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
    if (typeof result !== 'string') {
      files.set(path, result);
      continue;
    }
    const guilty = await culprits(project, path, entries, result);
    for (const [entry, reason] of guilty) for (const sharer of sharers(entry)) rejected.set(sharer, reason);
    // Fixes that are each fine alone go in turn. A fix leaves all of its files or none.
    for (const entry of guilty.size > 0 ? guilty.keys() : entries.slice(1)) {
      applied.delete(entry);
      for (const other of pathsOf(entry.fix)) pending.add(other);
    }
  }
  return { files, applied: [...applied].flatMap(sharers), rejected };
}

/** One fix through the same tidying and gate: its changes by path, or why it is refused. */
export async function applyFix(project: Project, fix: Fix): Promise<Pass<HasFix>['files'] | string> {
  const { files, rejected } = await applyFixes(project, [{ fix }]);
  const [reason] = rejected.values();
  return reason ?? files;
}

export function pathsOf(fix: Fix): string[] {
  return [...new Set(fix.edits.map(({ path }) => path))];
}

/** One of the entries for each list of edits, which several findings may share. */
export function distinctFixes<T extends HasFix>(entries: readonly T[]): T[] {
  return [...groupBy(entries, ({ fix }) => fix.edits).values()].map(([first]) => first);
}

/** Bisects a batch that the gate refused. */
async function culprits<T extends HasFix>(
  project: Project,
  path: string,
  entries: readonly T[],
  reason: string,
): Promise<Map<T, string>> {
  if (entries.length === 1) return new Map(entries.map((entry) => [entry, reason]));
  const found: [T, string][] = [];
  const middle = entries.length >> 1;
  for (const half of [entries.slice(0, middle), entries.slice(middle)]) {
    const result = await rewrite(project, path, half);
    if (typeof result === 'string') found.push(...(await culprits(project, path, half, result)));
  }
  return new Map(found);
}

async function rewrite<T extends HasFix>(
  project: Project,
  path: string,
  entries: readonly T[],
): Promise<ChangeLog<T> | string> {
  try {
    const { before, limits, language } = await settle(() => ({
      before: project.text(path),
      limits: project.settings(path).limits,
      language: editedLanguage(project, path).implementation.get(),
    }));
    if (before === undefined) return 'The file no longer exists.';
    const describe = (log: ChangeLog<T>): Rewrite => ({ path, before, after: log.after, edits: log.changes, limits });

    const untidy = new ChangeLog<T>(before).with(editsIn(path, entries));
    const tidying = await settle(() => language.tidy?.(describe(untidy)) ?? []);
    const tagged = tidying.map((edit) => ({ ...edit, fixes: untidy.nearest(edit.start)?.fixes ?? [] }));
    const log = tagged.length === 0 ? untidy : untidy.with(tagged);

    const result = describe(log);
    const reason = await language.verify(result);
    if (reason !== undefined) return reason;
    const mustKeepComments = entries.some(({ fix }) => fix.safety === 'safe');
    if (mustKeepComments && (await settle(() => losesComment(language, result)))) return 'It would lose a comment.';
    return log;
  } catch (error) {
    return messageOf(error);
  }
}

function editsIn<T extends HasFix>(path: string, entries: readonly T[]): Change<T>[] {
  const edits = new Map<string, Change<T> & { fixes: T[] }>();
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
