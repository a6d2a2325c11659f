import type { Ecosystem } from '../../engine/check/ecosystem';
import type { Dependency } from '../../engine/model/rule';
import type { Project } from '../../engine/queries/project';
import { directoryOf, nameOf } from '../../engine/text/paths';
import { isTerraformFile } from '../../languages/file-types';
import { callsFrom } from '../../languages/terraform/semantics/calls';
import { isConfiguration, isShadowed, lockFileOf, UNIT_FILE } from '../../languages/terraform/semantics/files';
import { requirementsOf, shortSource } from '../../languages/terraform/semantics/requirements';
import { isTerragruntFile } from '../../languages/terraform/syntax/document';
import { blockersOf } from './blockers';
import { bumpRoot } from './bump';
import { detectVersion } from './detect';
import { gapsIn } from './gaps';
import { otherPinsIn } from './other-pins';
import { locksOf, pinsOfModule, pinsOfRoot, pinsOfUnit, type Pin } from './pins';
import { usesProvider } from './providers';
import { downloadsIn, unitsReading } from './remote-calls';
import { filesPulledInBy, rootsOf } from './roots';

export const terraformProviders: Ecosystem = {
  handles: (path) => isTerraformFile(path) || nameOf(path) === `${UNIT_FILE}.json`,
  moduleOf: (_project, path) => directoryOf(path),
  rootsOf,
  rootsPinnedBy,
  filesPulledInBy,
  uses,
  detect: (project, root, { sources }) => detectVersion(project, root, sources),
  pinsOf: (project, root, { sources }) => [
    ...pinsOfRoot(project, root, sources).flatMap(({ path, span, isOverridden }) =>
      isOverridden ? [] : { path, ...span },
    ),
    ...locksOf(project, root, sources),
  ],
  bump: bumpRoot,
  gapsIn,
  otherPinsIn,
  downloadsIn,
  mayBlock,
  blockersIn: (project, path, root, goal) => blockersOf(project, root, goal).get(path) ?? [],
};

function rootsPinnedBy(project: Project, path: string): readonly string[] {
  const directory = directoryOf(path);
  if (isTerragruntFile(path)) return unitsReading(project, path).map((unit) => unit.directory);
  const pins = requirementsOf(project, directory).some((it) => it.path === path && it.constraint.trim() !== '');
  return pins || path === lockFileOf(directory) ? rootsOf(project, path) : [];
}

/** A blocker is a remote call, a constraint on the provider, or its entry in the lock file. */
function mayBlock(project: Project, path: string, { sources }: Dependency): boolean {
  const directory = directoryOf(path);
  const isPin = (pin: Pin): boolean => pin.path === path && sources.map(shortSource).includes(pin.source);
  return (
    !isConfiguration(path) ||
    callsFrom(project, directory, path).some((call) => call.directory === undefined) ||
    pinsOfModule(project, directory).some(isPin)
  );
}

function uses(project: Project, path: string, { sources }: Dependency): boolean {
  const directory = directoryOf(path);
  if (path === lockFileOf(directory)) return locksOf(project, directory, sources).length > 0;
  const units = unitsReading(project, path);
  const isCode = isConfiguration(path) ? !isShadowed(project, path) : units.length > 0;
  if (!isCode) return false;
  const wanted = sources.map(shortSource);
  return (
    usesProvider(project, path, sources) ||
    units.some((unit) => pinsOfUnit(project, unit).some((pin) => pin.path === path && wanted.includes(pin.source))) ||
    downloadsIn(project, path).some(({ files }) => files.some((file) => usesProvider(project, file, sources)))
  );
}
