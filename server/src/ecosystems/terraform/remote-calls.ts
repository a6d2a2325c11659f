import type { Download } from '../../engine/check/ecosystem';
import type { Project } from '../../engine/queries/project';
import { directoryOf, nameOf } from '../../engine/text/paths';
import type { FileSpan } from '../../engine/text/spans';
import { callsFrom, isUnitSource, type ModuleCall } from '../../languages/terraform/semantics/calls';
import { documentHolding, downloaderOf, moduleFiles } from '../../languages/terraform/semantics/files';
import { callsWithin, downloadOf, modulesBelow, modulesOf } from '../../languages/terraform/semantics/module-tree';
import { sourceName } from '../../languages/terraform/semantics/sources';
import { isTerragruntFile } from '../../languages/terraform/syntax/document';
import { unitIn, type Unit } from '../../languages/terraform/terragrunt/unit';
import { rootsOf } from './roots';

/** A call of a remote module in the user's own code, as one root has downloaded it. */
export interface RemoteCall {
  readonly root: string;
  readonly call: ModuleCall;
  /** The directory of the module and those of all that it pulls in. Empty if it is not on disk. */
  readonly modules: readonly string[];
  /** The calls whose code is not on disk: this one, or some of those behind it. */
  readonly missing: readonly ModuleCall[];
}

function follow(project: Project, root: string, call: ModuleCall): RemoteCall {
  const directory = downloadOf(project, root, call);
  if (directory === undefined) return { root, call, modules: [], missing: [call] };
  const modules = modulesBelow(project, root, directory);
  const isMissing = (inner: ModuleCall): boolean => {
    const called = inner.directory ?? downloadOf(project, root, inner);
    return called === undefined || moduleFiles(project, called).length === 0;
  };
  const missing = modules.flatMap((module) => callsWithin(project, root, module)).filter(isMissing);
  return { root, call, modules, missing };
}

function isRemote({ directory, source }: ModuleCall): boolean {
  return directory === undefined && source !== undefined;
}

export function remoteCallsOf(project: Project, root: string): RemoteCall[] {
  return modulesOf(project, root)
    .filter((module) => downloaderOf(module) === undefined)
    .flatMap((module) => callsWithin(project, root, module).filter(isRemote))
    .map((call) => follow(project, root, call));
}

/** The units that read a Terragrunt file. */
export function unitsReading(project: Project, path: string): Unit[] {
  if (!isTerragruntFile(path)) return [];
  return rootsOf(project, path).flatMap((root) => {
    const unit = unitIn(project, root);
    return unit?.files.includes(path) ? unit : [];
  });
}

/** The calls that stand in a file. One in a Terragrunt file is listed for each unit, since each may get another source. */
export function callsIn(project: Project, path: string): ModuleCall[] {
  const callers = isTerragruntFile(path)
    ? unitsReading(project, path).map(({ directory }) => directory)
    : [directoryOf(path)];
  return callers.flatMap((caller) => callsFrom(project, caller, path));
}

/** The roots that make a call. */
export function rootsCalling(project: Project, call: ModuleCall): readonly string[] {
  return isUnitSource(call) ? [call.caller] : rootsOf(project, call.path);
}

export function remoteCallsIn(project: Project, path: string): RemoteCall[] {
  return callsIn(project, path)
    .filter(isRemote)
    .flatMap((call) => rootsCalling(project, call).map((root) => follow(project, root, call)));
}

/** Where a call's source is written. */
export function placeOf(project: Project, { caller, path, name }: ModuleCall): FileSpan {
  const written =
    name === undefined
      ? unitIn(project, caller)?.source?.place
      : documentHolding(project, path)?.blocksLabelled('module', name)[0]?.attributes.get('source')?.value;
  return { path, start: written?.start ?? 0, end: written?.end ?? 0 };
}

export function startOf(project: Project, { path, name }: ModuleCall): number | undefined {
  return name === undefined ? undefined : documentHolding(project, path)?.blocksLabelled('module', name)[0]?.start;
}

export function subjectOf({ source, name }: ModuleCall): string {
  if (source !== undefined) return sourceName(source);
  return name === undefined ? 'terraform.source' : `module.${name}`;
}

export function downloadsIn(project: Project, path: string): Download[] {
  return remoteCallsIn(project, path).flatMap(({ root, call, modules }) => {
    const [directory] = modules;
    if (directory === undefined) return [];
    const added = isUnitSource(call) ? addedByUnit(project, root) : [];
    const files = modules
      .flatMap((module) => moduleFiles(project, module))
      .filter((file) => directoryOf(file) !== directory || !added.includes(nameOf(file)));
    return { subject: subjectOf(call), span: placeOf(project, call), directory, files };
  });
}

/** Terragrunt puts a unit's own and generated files among the downloaded ones. They are checked where they come from. */
function addedByUnit(project: Project, directory: string): (string | undefined)[] {
  const generated = unitIn(project, directory)?.generated.filter(({ givesWay }) => !givesWay) ?? [];
  return [...moduleFiles(project, directory).map(nameOf), ...generated.map(({ name }) => name)];
}
