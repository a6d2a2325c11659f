import { statSync } from 'node:fs';
import type { Catalog } from '../engine/catalog/catalog';
import { validateSelection } from '../engine/check/goal';
import { HostedProject } from '../engine/check/host';
import type { Selection } from '../engine/check/selection';
import { UsageError } from '../engine/model/errors';
import type { Skip } from '../engine/model/finding';
import type { Impact } from '../engine/model/rule';
import type { Project } from '../engine/queries/project';
import { absolutePath, directoryOf, isWithin } from '../engine/text/paths';
import { isGoFile, isHandled } from '../languages/file-types';
import { DiskSnapshot } from '../workspace/disk';
import { FileFilter } from '../workspace/file-filter';
import { versionsAt } from '../workspace/git';
import { createHost, loadBuiltInPacks } from '../workspace/host';
import { systemReason } from '../workspace/system-errors';
import { findFiles, realPath, resolveLink } from '../workspace/walk';
import { display, warn, WORKING_DIRECTORY } from './terminal';

/** The flags that `check`, `fix` and `plan` share. */
export interface ScopeFlags {
  readonly upgrade?: readonly string[];
  readonly to?: readonly string[];
  readonly since?: string;
  readonly failOn: Impact | 'never';
}

/** What a run is about: its files and its upgrades. */
export interface RunScope {
  readonly project: HostedProject;
  readonly selection: Selection;
  readonly files: readonly string[];
  readonly unreadable: readonly Skip[];
  readonly catalogs: readonly Catalog[];
  /** Whether a file really lies within the given paths, links resolved. */
  readonly mayWrite: (path: string) => boolean;
}

export async function openScope(written: readonly string[], flags: ScopeFlags): Promise<RunScope> {
  const given = (written.length > 0 ? written : ['.']).map(inspect);
  const directories = given.filter(({ isDirectory }) => isDirectory).map(({ path }) => path);
  const named = given.filter(({ isDirectory }) => !isDirectory).map(({ path }) => path);
  const disk = new DiskSnapshot([WORKING_DIRECTORY, ...directories]);
  const { files, unreadable } = findFiles(directories, checkable(named), disk.filter);
  // The neighbours of a named file are looked at too, for signs of its version.
  const checksGo = [
    ...files,
    ...[...new Set(named.map(directoryOf))].flatMap((directory) => disk.list(directory)),
  ].some(isGoFile);
  const project = new HostedProject(disk, createHost(await loadBuiltInPacks(checksGo)));

  const catalogs = catalogsIn(project, [...directories, ...[...named, ...files].map(directoryOf)]);
  const { upgrade: upgrades = [], since } = flags;
  const to = Object.fromEntries(flags.to?.map(destination) ?? []);
  validateSelection({ upgrades, to }, catalogs);
  const paths = given.map(({ path }) => path);
  const earlier = since === undefined ? undefined : versionsAt(since, paths, project.host);
  const selection = { upgrades, to, earlier, next: !earlier && !flags.upgrade && !flags.to };

  let roots: string[] | undefined;
  const mayWrite = (path: string): boolean => {
    const real = resolveLink(path)?.real;
    return real !== undefined && (roots ??= paths.map(realPath)).some((root) => isWithin(real, root));
  };
  return { project, selection, files, unreadable, catalogs, mayWrite };
}

/** The upgrades that apply in the working directory, for commands that take no paths. */
export async function workingCatalog(): Promise<Catalog> {
  const project = new HostedProject(new DiskSnapshot([WORKING_DIRECTORY]), createHost(await loadBuiltInPacks()));
  catalogsIn(project, [WORKING_DIRECTORY]);
  return project.settingsIn(WORKING_DIRECTORY).catalog;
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

function destination(written: string): [string, string] {
  const [, dependency, version] = /^([^=]+)=v?(.+)$/.exec(written) ?? [];
  if (!dependency || !version) throw new UsageError(`--to takes DEPENDENCY=VERSION, as in google=7, not "${written}".`);
  return [dependency, version];
}
