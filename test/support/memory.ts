import { compileBuiltInPacks } from '../../scripts/build/packs';
import { Catalog, linkPack } from '../../server/src/engine/catalog';
import { Checker } from '../../server/src/engine/checker';
import type { FileReport } from '../../server/src/engine/finding';
import { bulkChoice, fixFiles } from '../../server/src/engine/fix-loop';
import type { Host } from '../../server/src/engine/host';
import { directoryOf, isWithin } from '../../server/src/engine/paths';
import { Project } from '../../server/src/engine/project';
import type { Selection } from '../../server/src/engine/selection';
import type { Snapshot } from '../../server/src/engine/snapshot';
import { isHandled } from '../../server/src/languages';
import { createHost } from '../../server/src/workspace/host';

/** Texts by path relative to the repository's root. */
export type Files = Record<string, string>;

export interface RunOptions {
  /** With neither of these, the run is a plain `check` or `fix`. */
  upgrades?: string[];
  to?: Record<string, string>;
  bump?: boolean;
  review?: boolean;
  prefilter?: boolean;
  host?: Host;
}

export const REPOSITORY = '/repository';

let host: Host | undefined;
let catalog: Catalog | undefined;

/** The packs as they are under `rules`, so that a changed rule needs no build. */
export function sourceCatalog(): Catalog {
  return (catalog ??= new Catalog(compileBuiltInPacks().map(linkPack)));
}

export function sourceHost(): Host {
  return (host ??= createHost({ catalog: sourceCatalog() }));
}

export const relative = (path: string) => path.slice(REPOSITORY.length + 1);

export function memorySnapshot(files: Files): Snapshot {
  const paths = () =>
    Object.keys(files)
      .map((name) => `${REPOSITORY}/${name}`)
      .sort();
  return {
    read: (path) =>
      isWithin(path, REPOSITORY) && Object.hasOwn(files, relative(path)) ? files[relative(path)] : undefined,
    list: (directory) => paths().filter((path) => directoryOf(path) === directory),
    walk: (directory) => paths().filter((path) => isWithin(path, directory) && isHandled(path)),
    rootOf: () => REPOSITORY,
  };
}

export function memoryProject(files: Files, host = sourceHost()): Project {
  return new Project(memorySnapshot(files), host);
}

export function selectionOf({ upgrades, to }: RunOptions): Selection {
  return upgrades?.length || to ? { upgrades, to } : { next: true };
}

function summarise(reports: readonly FileReport[]) {
  return {
    findings: reports.flatMap(({ findings }) =>
      findings.map((finding) => ({
        ...finding,
        file: relative(finding.path),
        id: finding.rule.id,
        name: finding.rule.name,
        line: finding.range.start.line,
      })),
    ),
    skipped: reports.flatMap(({ skipped }) => skipped.map((skip) => ({ ...skip, file: relative(skip.path) }))),
  };
}

/** Findings have `file`, `line`, `id` and `name` besides the engine's fields. */
export async function check(files: Files, options: RunOptions = {}) {
  const project = memoryProject(files, options.host);
  const checker = new Checker(project, selectionOf(options), { prefilter: options.prefilter });
  return summarise(await checker.checkAll(project.walk(REPOSITORY)));
}

/** `files` has every file after the run and `changed` only those that differ. `findings` is what is left. */
export async function fix(files: Files, options: RunOptions = {}) {
  const snapshot = memorySnapshot(files);
  const result = await fixFiles({
    snapshot,
    host: options.host ?? sourceHost(),
    paths: snapshot.walk(REPOSITORY),
    selection: selectionOf(options),
    bump: options.bump,
    choose: bulkChoice(options.review ?? false),
    mayWrite: () => true,
  });
  const changed: Files = Object.fromEntries(result.files.map(({ path, after }) => [relative(path), after]));
  return { ...result, ...summarise(result.remaining), edited: result.files, changed, files: { ...files, ...changed } };
}
