import { groupBy } from '../../../engine/model/group-by';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf, resolvePath } from '../../../engine/text/paths';
import { blocksOfType, literalOf, type Block } from '../syntax/tree';
import { localSourceOf } from '../terragrunt/cache';
import { unitIn } from '../terragrunt/unit';
import { documentHolding, downloaderOf, isConfiguration, isOverride, moduleFiles } from './files';

/** A `module` block, or the `terraform.source` of a Terragrunt unit. */
export interface ModuleCall {
  /** The directory of the module or unit that makes the call. */
  readonly caller: string;
  readonly path: string;
  /** Absent for a unit's source, which is no child module but the top one. */
  readonly name?: string;
  /** Absent if it is not written out. */
  readonly source?: string;
  /** Its `version` argument. Null if that is not written out. */
  readonly version?: string | null;
  /** The directory that it calls, if the source is local. */
  readonly directory?: string;
  /** The names of its arguments. */
  readonly inputs: readonly string[];
}

const MODULE_BLOCK = /\bmodule(?:\s*(?:"|\/\*)|\s+[\w-]+\s*\{)/;

/** Every file of the repository is searched for calls, and only those that pass this are parsed. */
function mayCall(text: string): boolean {
  return text.includes('source') && MODULE_BLOCK.test(text);
}

/** Undefined for a file that was not worth parsing. */
const callsInFile: Query<{ readonly calls: readonly ModuleCall[]; readonly parses: boolean } | undefined> = {
  keep: 'facts',
  compute(project, path) {
    const document = documentHolding(project, path, mayCall);
    if (!document) return undefined;
    const blocks = blocksOfType(document, 'module').filter(({ attributes }) => attributes.has('source'));
    return { calls: blocks.map((block) => callOf(path, block)), parses: document.problems.length === 0 };
  },
};

function callOf(path: string, { labels, attributes }: Block): ModuleCall {
  const caller = directoryOf(path);
  const written = (name: string): string | undefined => literalOf(attributes.get(name)?.value)?.toString();
  const source = written('source');
  const version = attributes.has('version') ? (written('version') ?? null) : undefined;
  // Terraform takes a backslash for a separator on every platform.
  const directory = source?.startsWith('.') ? resolvePath(caller, source.replaceAll('\\', '/')) : undefined;
  return { caller, path, name: labels[0]?.text ?? '', source, version, directory, inputs: [...attributes.keys()] };
}

/** Whether all of a file's calls could be read. Undefined if it shows no sign of any. */
export function hasReadableCalls(project: Project, path: string): boolean | undefined {
  return project.get(callsInFile, path)?.parses ?? (mayCall(project.text(path) ?? '') ? false : undefined);
}

const NO_CALLS = new Map<string, ModuleCall[]>();

const callsByFile: Query<ReadonlyMap<string, readonly ModuleCall[]>> = {
  keep: 'facts',
  compute(project, caller) {
    const written = moduleFiles(project, caller).flatMap((path) => project.get(callsInFile, path)?.calls ?? []);
    const overrides = new Map(written.filter(({ path }) => isOverride(path)).map((call) => [call.name, call]));
    const calls = written.filter((call) => (overrides.get(call.name) ?? call) === call);
    const unit = unitIn(project, caller);
    if (unit?.source) {
      const { place, text } = unit.source;
      calls.unshift({ caller, path: place.path, source: text, directory: localSourceOf(unit), inputs: [] });
    }
    const [first] = calls;
    if (!first) return NO_CALLS;
    const repository = project.repositoryOf(first.path);
    const resolved = calls
      .map((call) => (call.directory ? { ...call, directory: asOnDisk(project, repository, call.directory) } : call))
      .filter(({ directory }) => directory !== caller);
    return groupBy(resolved, ({ path }) => path);
  },
};

/** The calls that the module or unit in a directory makes: all of them, or those that stand in one file. */
export function callsFrom(project: Project, directory: string, path?: string): readonly ModuleCall[] {
  const byFile = project.get(callsByFile, directory);
  return path === undefined ? [...byFile.values()].flat() : (byFile.get(path) ?? []);
}

export function isUnitSource({ name }: ModuleCall): boolean {
  return name === undefined;
}

/** One name for a directory, however calls spell it and whichever links they go through. */
function asOnDisk(project: Project, repository: string, written: string): string {
  if (downloaderOf(written) !== undefined) return written;
  const directory = project.withoutLinks(written);
  // `./Modules/Secret` finds `modules/secret` on Windows and macOS. It does so here on any disk, so that CI agrees.
  const existing = project.get(spellings, repository).get(directory.toLowerCase());
  return !existing || existing.includes(directory) ? directory : existing[0];
}

const spellings: Query<ReadonlyMap<string, readonly [string, ...string[]]>> = {
  keep: 'facts',
  compute(project, repository) {
    const directories = new Set(project.walk(repository).filter(isConfiguration).map(directoryOf));
    return groupBy(directories, (directory) => directory.toLowerCase());
  },
};
