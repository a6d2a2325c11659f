import { statSync } from 'node:fs';
import type { Catalog } from '../engine/catalog';
import { UsageError } from '../engine/errors';
import type { Skip } from '../engine/finding';
import { settle } from '../engine/lazy';
import { directoryOf, isWithin } from '../engine/paths';
import { Project } from '../engine/project';
import { validateSelection, type Selection } from '../engine/selection';
import { isHandled } from '../languages';
import { DiskSnapshot } from '../workspace/disk';
import { createHost } from '../workspace/host';
import { IgnoreRules } from '../workspace/ignore-rules';
import { enginePath, systemReason } from '../workspace/native-paths';
import { findFiles, realPath, resolveLink } from '../workspace/walk';
import type { Arguments } from './arguments';
import { display, warn, WORKING_DIRECTORY } from './terminal';

/** The flags that `check`, `fix` and `plan` share. */
export const SCOPE_FLAGS = { upgrade: 'value', to: 'value', 'fail-on': 'value' } as const;

/** What a run is about: its files and its upgrades. */
export interface Scope {
  readonly disk: DiskSnapshot;
  readonly project: Project;
  readonly selection: Selection;
  readonly files: readonly string[];
  readonly unreadable: readonly Skip[];
  readonly catalogs: readonly Catalog[];
  /** Whether a file really lies within the given paths, links resolved. */
  readonly mayWrite: (path: string) => boolean;
}

export async function openScope(args: Arguments<typeof SCOPE_FLAGS>, since?: string): Promise<Scope> {
  const given = (args.positionals.length > 0 ? args.positionals : ['.']).map(inspect);
  const directories = given.filter(({ isDirectory }) => isDirectory).map(({ path }) => path);
  const disk = new DiskSnapshot([WORKING_DIRECTORY, ...directories]);
  const project = new Project(disk, createHost());

  const named = given.filter(({ isDirectory }) => !isDirectory).map(({ path }) => path);
  const reasons = await settle(() => named.map(whyNotChecked));
  const wanted = named.filter((path, index) => {
    if (reasons[index]) warn(`${display(path)} was not checked: ${reasons[index]}.`);
    return !reasons[index];
  });
  const { files, unreadable } = await settle(() => findFiles(directories, wanted));
  if (given.length === 1 && directories[0]) disk.keepWalk(directories[0], files);

  const places = new Set([...directories, ...named.map(directoryOf), ...files.map(directoryOf)]);
  const catalogs = await settle(() => [...new Set([...places].map((place) => project.settingsIn(place).catalog))]);
  const upgrades = args.all('upgrade');
  const to = Object.fromEntries(args.all('to').map(destination));
  validateSelection({ upgrades, to }, catalogs);
  const paths = given.map(({ path }) => path);
  const earlier =
    since === undefined ? undefined : (await import('../workspace/git')).versionsAt(since, paths, project.host);
  const selection = { upgrades, to, earlier, next: !earlier && !args.has('upgrade') && !args.has('to') };

  let roots: string[] | undefined;
  const mayWrite = (path: string): boolean => {
    const real = resolveLink(path)?.real;
    return real !== undefined && (roots ??= paths.map(realPath)).some((root) => isWithin(real, root));
  };
  return { disk, project, selection, files, unreadable, catalogs, mayWrite };
}

/** The upgrades that apply in the working directory, for commands that take no paths. */
export function workingCatalog(): Promise<Catalog> {
  const project = new Project(new DiskSnapshot([WORKING_DIRECTORY]), createHost());
  return settle(() => project.settingsIn(WORKING_DIRECTORY).catalog);
}

function inspect(written: string): { path: string; isDirectory: boolean } {
  const path = enginePath(written);
  try {
    const stats = statSync(written);
    if (stats.isDirectory() || stats.isFile()) return { path, isDirectory: stats.isDirectory() };
  } catch (error) {
    throw new UsageError(`${written}: ${systemReason(error)}.`);
  }
  throw new UsageError(`${written}: not a file or a directory.`);
}

function whyNotChecked(path: string): string | undefined {
  if (!isHandled(path)) return 'Breakwater reads no files of this kind';
  return IgnoreRules.excludes(path) ? 'breakwater.yaml excludes it' : undefined;
}

function destination(written: string): [string, string] {
  const [, dependency, version] = /^([^=]+)=v?(.+)$/.exec(written) ?? [];
  if (!dependency || !version) throw new UsageError(`--to takes DEPENDENCY=VERSION, as in google=7, not "${written}".`);
  return [dependency, version];
}
