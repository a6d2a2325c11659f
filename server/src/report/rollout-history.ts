import { Checker } from '../engine/check/checker';
import { HostedProject } from '../engine/check/host';
import type { History, Selection } from '../engine/check/selection';
import { unlessSkipped } from '../engine/model/errors';
import type { Finding, Skip } from '../engine/model/finding';
import type { Upgrade } from '../engine/model/rule';
import type { Snapshot } from '../engine/queries/snapshot';
import { directoryOf } from '../engine/text/paths';
import type { FileSet } from './rollout';
import { findingRollout } from './rollout-steps';

/** The files at the git ref, which stand for what is deployed. A fix leaves no trace in the files of today. */
export interface EarlierFiles extends FileSet {
  readonly findings: readonly Finding[];
  /** Those of them that take more than an edit, and that are gone today. */
  readonly fixed: readonly Finding[];
  /** The settings that had a mistake at the ref, so that the files below them could not be checked. */
  readonly skipped: readonly Skip[];
}

/**
 * Checks the files at the ref for some upgrades. Undefined if they are all as they are today. Files that have since been
 * moved or deleted are looked for in `directories`.
 */
export function earlierFiles(
  today: FileSet,
  directories: readonly string[],
  upgrades: readonly Upgrade[],
  { earlier: history, reach }: Selection,
): EarlierFiles | undefined {
  if (!history || upgrades.length === 0) return undefined;
  // The history's own project lives as long as the editor does, and would keep every result.
  const project = new HostedProject(snapshotAt(history, today.project.snapshot), today.project.host);
  const candidates = new Set([...today.paths, ...directories.flatMap((directory) => project.walk(directory))]);
  const tracked = [...candidates].filter((path) => history.projectOf(path) !== undefined);
  if (tracked.every((path) => textIn(project, path) === textIn(today.project, path))) return undefined;

  const selection = { upgrades: upgrades.map(({ id }) => id), reach };
  const findingsIn = (files: HostedProject, paths: readonly string[]): Finding[] =>
    new Checker(files, selection)
      .checkAll(paths.filter((path) => !files.settings(path).mistake))
      .flatMap((report) => report.findings);
  const paths = [...candidates].filter((path) => textIn(project, path) !== undefined).sort();
  const mistakes = new Set(paths.flatMap((path) => project.settings(path).mistake?.path ?? []));
  const reason = 'Its earlier version has a mistake, so the steps for what is already fixed may be missing.';
  const findings = findingsIn(project, paths);
  const lasting = findings.filter(
    (it) => findingRollout(it, undefined).length > 0 || (!it.past && it.commands.length > 0),
  );
  const stillThere = [...new Set(lasting.map(({ path }) => path))].filter((path) => textIn(today.project, path));
  const left = new Set(findingsIn(today.project, stillThere).map(placeOf));
  const fixed = lasting.filter((finding) => !left.has(placeOf(finding)));
  return {
    project,
    paths,
    findings,
    fixed,
    skipped: [...mistakes].map((path) => ({ path, reason, cause: 'unreadable' })),
  };
}

/** Whether the ref holds a file just as it is in the project. One that git ignores is not in the ref. */
export function isCommitted(project: HostedProject, path: string, history: History | undefined): boolean {
  const earlier = history?.projectOf(path);
  return earlier?.list(directoryOf(path)).includes(path) === true && textIn(earlier, path) === textIn(project, path);
}

function placeOf({ rule, path, subject }: Finding): string {
  return [rule.id, path, subject].join(' ');
}

function textIn(project: HostedProject, path: string): string | undefined {
  return unlessSkipped(() => project.text(path));
}

/** Each repository as it was. What lies in none is as it is today. */
function snapshotAt(history: History, today: Snapshot): Snapshot {
  const at = (path: string): Snapshot => history.projectOf(path)?.snapshot ?? today;
  return {
    read: (path) => at(path).read(path),
    list: (directory) => at(directory).list(directory),
    walk: (directory) => at(directory).walk(directory),
    isIgnored: (path) => at(path).isIgnored(path),
    repositoryOf: (path) => at(path).repositoryOf(path),
  };
}
