import { statSync } from 'node:fs';
import type { Catalog } from '../engine/catalog/catalog';
import { OWN_RULES } from '../engine/catalog/own-rules';
import { readTypedVersion } from '../engine/catalog/typed-version';
import { validateSelection } from '../engine/check/goal';
import { HostedProject } from '../engine/check/host';
import type { Reach, Selection } from '../engine/check/selection';
import { UsageError } from '../engine/model/errors';
import type { Finding, Skip } from '../engine/model/finding';
import type { Impact } from '../engine/model/rule';
import { isVersion } from '../engine/model/version';
import type { Project } from '../engine/queries/project';
import { absolutePath, directoryOf, isWithin } from '../engine/text/paths';
import { didYouMean } from '../engine/text/suggest';
import { isGoFile, isGoModFile, isHandled } from '../languages/file-types';
import { loadGoGrammar } from '../languages/go/syntax/grammar';
import { DiskSnapshot } from '../workspace/disk';
import { FileFilter } from '../workspace/file-filter';
import { hasUncommittedChanges, historyAt, LastCommit } from '../workspace/history';
import { createHost, loadBuiltInPacks } from '../workspace/host';
import { reachOf } from '../workspace/reach';
import { systemReason } from '../workspace/system-errors';
import { findFiles, realPath, resolveLink } from '../workspace/walk';
import { display, warn, warnOfMistake, warnOnce, WORKING_DIRECTORY } from './terminal';

/** The flags that `check`, `fix` and `plan` share. */
export interface ScopeFlags {
  readonly upgrade?: readonly string[];
  readonly to?: readonly string[];
  readonly since?: string;
  readonly failOn: Impact | 'never';
  readonly strict?: boolean;
  readonly rule?: readonly string[];
  readonly prefer?: Selection['prefer'];
}

/** What a run is about: its files and its upgrades. */
export interface RunScope {
  readonly project: HostedProject;
  readonly selection: Selection;
  readonly files: readonly string[];
  /** Those of the given paths that are directories. */
  readonly directories: readonly string[];
  readonly unreadable: readonly Skip[];
  readonly catalogs: readonly Catalog[];
  readonly strict: boolean;
  /** Whether `--rule` lets a finding through. The engine checks every rule, so that no fix hides another's finding. */
  readonly isWanted: (finding: Finding) => boolean;
  /** Whether a file really lies within the given paths, links resolved. */
  readonly mayWrite: (path: string) => boolean;
}

export async function openScope(written: readonly string[], flags: ScopeFlags): Promise<RunScope> {
  const given = (written.length > 0 ? written : ['.']).map(inspect);
  const directories = given.filter(({ isDirectory }) => isDirectory).map(({ path }) => path);
  const named = given.filter(({ isDirectory }) => !isDirectory).map(({ path }) => path);
  const { project, reach, ...found } = await openFiles(directories, named);
  const { files, skipped } = withoutMistakes(project, found.files, directories);
  const unreadable = [...found.unreadable, ...skipped];

  const catalogs = catalogsIn(project, [...directories, ...[...named, ...files].map(directoryOf)]);
  const { upgrade: upgrades = [], rule: rules, since, prefer, strict = false } = flags;
  const to = Object.fromEntries(flags.to?.map((written) => destination(written, catalogs)) ?? []);
  validateSelection({ upgrades, to }, catalogs);
  validateRules(rules ?? [], catalogs);
  const paths = given.map(({ path }) => path);
  const onlyCrossed = since !== undefined;
  const earlier = onlyCrossed
    ? historyAt(since, paths, project.host)
    : new LastCommit(project.host, warnOnce, hasUncommittedChanges);
  const next = !onlyCrossed && !flags.upgrade && !flags.to;
  const selection = { upgrades, to, next, earlier, onlyCrossed, rules, prefer, reach };
  const isWanted = ({ rule }: Finding): boolean => rules?.includes(rule.id) ?? true;

  let roots: string[] | undefined;
  const mayWrite = (path: string): boolean => {
    const real = resolveLink(path)?.real;
    return real !== undefined && (roots ??= paths.map(realPath)).some((root) => isWithin(real, root));
  };
  return { project, selection, files, directories, unreadable, catalogs, strict, isWanted, mayWrite };
}

/** The files at the given paths, with all that their roots pull in. */
async function openFiles(
  directories: readonly string[],
  named: readonly string[],
): Promise<Pick<RunScope, 'project' | 'files' | 'unreadable'> & { reach: Reach }> {
  const folders = [WORKING_DIRECTORY, ...directories];
  const disk = new DiskSnapshot(folders);
  const found = findFiles(directories, checkable(named), disk.filter);
  const host = createHost(await loadBuiltInPacks(false));
  const project = new HostedProject(disk, host);
  const besideNamed = [...new Set(named.map(directoryOf))].flatMap((directory) => disk.list(directory));
  // The neighbours of a named file are looked at too, for signs of its version.
  if ([...found.files, ...besideNamed].some((path) => isGoFile(path) || isGoModFile(path))) await loadGoGrammar();

  const { files, reach, searchedFrom } = reachOf(project, { directories, named, files: found.files });
  if (files.some(isGoFile)) await loadGoGrammar();
  const wider = searchedFrom.size > 0 && new HostedProject(new DiskSnapshot(folders, true, searchedFrom), host);
  return { project: wider || project, files, unreadable: found.unreadable, reach };
}

/** A mistake in a `breakwater.yaml` fails only the files below it. Throws it if that leaves nothing to do. */
function withoutMistakes(
  project: Project,
  all: readonly string[],
  directories: readonly string[],
): { files: string[]; skipped: Skip[] } {
  const files = all.filter((path) => !project.settings(path).mistake);
  const mistakes = new Set(
    [...directories, ...all.map(directoryOf)].flatMap((it) => project.settingsIn(it).mistake ?? []),
  );
  const [first] = mistakes;
  if (first && files.length === 0) throw first;
  for (const mistake of mistakes) warnOfMistake(mistake);
  const reason = 'It has a mistake, so the files that it applies to were not checked.';
  return { files, skipped: [...mistakes].map(({ path }) => ({ path, cause: 'settings', reason })) };
}

function validateRules(ids: readonly string[], catalogs: readonly Catalog[]): void {
  const known =
    ids.length === 0 ? [] : [...catalogs.flatMap(({ rules }) => rules), ...OWN_RULES.rules].map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return;
  throw new UsageError(`Unknown rule "${unknown}".${didYouMean(unknown, known) || ' "breakwater rules" lists them.'}`);
}

/** The upgrades that apply in the working directory, for commands that take no paths. */
export async function workingCatalog(): Promise<Catalog> {
  const project = new HostedProject(new DiskSnapshot([WORKING_DIRECTORY]), createHost(await loadBuiltInPacks()));
  const { catalog, mistake } = project.settingsIn(WORKING_DIRECTORY);
  if (mistake) throw mistake;
  catalogsIn(project, [WORKING_DIRECTORY]);
  return catalog;
}

/** The catalogs that apply in some directories. Says which built-in packs they replace. */
function catalogsIn(project: Project, directories: readonly string[]): Catalog[] {
  const catalogs = [...new Set(directories.map((directory) => project.settingsIn(directory).catalog))];
  for (const { id, folder, replacesBuiltIn } of new Set(catalogs.flatMap(({ upgrades }) => upgrades))) {
    if (replacesBuiltIn && folder) warn(`The pack in ${display(folder)} is used in place of the built-in ${id}.`);
  }
  return catalogs;
}

function inspect(written: string): { path: string; isDirectory: boolean } {
  const path = absolutePath(written);
  try {
    const stats = statSync(written);
    if (stats.isDirectory() || stats.isFile()) return { path, isDirectory: stats.isDirectory() };
  } catch (error) {
    throw new UsageError(`${written}: ${systemReason(error)}.`);
  }
  throw new UsageError(`${written}: not a file or a directory.`);
}

/** Of the files that the user named, those that are checked. Says why each other one is not. */
function checkable(named: readonly string[]): string[] {
  const filter = new FileFilter([]);
  return named.filter((path) => {
    if (isHandled(path) && !filter.isIgnored(path)) return true;
    const reason = isHandled(path) ? 'breakwater.yaml excludes it' : 'Breakwater reads no files of this kind';
    warn(`${display(path)} was not checked: ${reason}.`);
    return false;
  });
}

function destination(written: string, catalogs: readonly Catalog[]): [string, string] {
  const [, dependency, version] = /^([^=]+)=v?(.+)$/.exec(written) ?? [];
  if (!dependency || !version) throw new UsageError(`--to takes DEPENDENCY=VERSION, as in google=7, not "${written}".`);
  const catalog = catalogs.find((candidate) => candidate.steps(dependency).length > 0);
  const typed = catalog && isVersion(version) ? readTypedVersion(catalog, dependency, version) : { version };
  if (typed.problem !== undefined) throw new UsageError(typed.problem);
  return [dependency, typed.version];
}
