import * as z from 'zod';
import { unlessSkipped } from '../../../engine/model/errors';
import { isVersion } from '../../../engine/model/version';
import type { Project, Query } from '../../../engine/queries/project';
import { childOf, resolvePath } from '../../../engine/text/paths';
import { workingDirectoryOf } from '../terragrunt/cache';
import { unitIn } from '../terragrunt/unit';
import { callsFrom, isUnitSource, type ModuleCall } from './calls';
import { allows, parseConstraint } from './constraint';
import { moduleFiles } from './files';
import { isSameSource } from './sources';

/** The modules that one root pulls in, local and downloaded. */
interface ModuleTree {
  /** Their directories, the root's own first. */
  readonly modules: readonly string[];
  /** By `idOf` a remote call, the directory that this root has downloaded for it. */
  readonly downloads: ReadonlyMap<string, string>;
}

function idOf({ path, name = '' }: ModuleCall): string {
  return `${name} ${path}`;
}

const treeOf: Query<ModuleTree> = {
  keep: 'facts',
  compute(project, root) {
    const downloads = new Map<string, string>();
    // By directory, the module's key in `modules.json`, such as `network.subnets`. The map grows as it is gone through.
    const keys = new Map([[root, '']]);
    for (const [caller, callerKey] of keys) {
      for (const call of callsWithin(project, root, caller)) {
        const key = [callerKey, call.name].filter(Boolean).join('.');
        const directory = call.directory ?? findDownload(project, root, call, key);
        if (directory === undefined) continue;
        if (call.directory === undefined) downloads.set(idOf(call), directory);
        if (!keys.has(directory)) keys.set(directory, key);
      }
    }
    return { modules: [...keys.keys()], downloads };
  },
};

export function modulesOf(project: Project, root: string): readonly string[] {
  return project.get(treeOf, root).modules;
}

/** The calls that a module makes as part of a root. Terraform takes no notice of a `terragrunt.hcl` in a module. */
export function callsWithin(project: Project, root: string, module: string): readonly ModuleCall[] {
  const calls = callsFrom(project, module);
  return module === root ? calls : calls.filter((call) => !isUnitSource(call));
}

/** The directory that a root has downloaded for a remote call, if that is still what the call asks for. */
export function downloadOf(project: Project, root: string, call: ModuleCall): string | undefined {
  return project.get(treeOf, root).downloads.get(idOf(call));
}

/** A module of a root, and all that it pulls in there. */
export function modulesBelow(project: Project, root: string, start: string): string[] {
  const modules = new Set([start]);
  for (const module of modules) {
    for (const call of callsWithin(project, root, module)) {
      modules.add(call.directory ?? downloadOf(project, root, call) ?? start);
    }
  }
  return [...modules];
}

function findDownload(project: Project, root: string, call: ModuleCall, key: string): string | undefined {
  const unit = unitIn(project, root);
  const cached = unit && workingDirectoryOf(project, unit);
  // Older releases of Terragrunt run a unit that has no source in the unit's own directory.
  const workingDirectories = [cached, unit?.source ? undefined : root].filter((directory) => directory !== undefined);
  const candidates = isUnitSource(call)
    ? workingDirectories
    : workingDirectories.flatMap((directory) => {
        const installed = project.get(installedModules, directory).get(key);
        return installed && satisfies(installed, call) ? resolvePath(directory, installed.Dir) : [];
      });
  return candidates.find((directory) => moduleFiles(project, directory).length > 0);
}

const installedModule = z.object({
  Key: z.string(),
  Source: z.string(),
  Version: z.string().optional(),
  Dir: z.string(),
});
const manifest = z.object({ Modules: z.array(installedModule) });
type InstalledModule = z.infer<typeof installedModule>;

/** By key, what `terraform init` has installed in a working directory. A manifest that is damaged lists nothing. */
const installedModules: Query<ReadonlyMap<string, InstalledModule>> = {
  keep: 'facts',
  compute(project, directory) {
    const text = unlessSkipped(() => project.text(childOf(directory, '.terraform/modules/modules.json')));
    if (text === undefined) return new Map();
    try {
      return new Map(manifest.parse(JSON.parse(text)).Modules.map((module) => [module.Key, module]));
    } catch {
      return new Map();
    }
  },
};

function satisfies({ Source, Version = '' }: InstalledModule, { source, version }: ModuleCall): boolean {
  if (source === undefined || version === null || !isSameSource(source, Source)) return false;
  if (version === undefined) return true;
  const constraint = parseConstraint(version);
  return constraint !== undefined && isVersion(Version) && allows(constraint, Version);
}
