import type { OtherPin } from '../../engine/check/ecosystem';
import { isVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import type { Span } from '../../engine/text/spans';
import { callsFrom, isUnitSource, type ModuleCall } from '../../languages/terraform/semantics/calls';
import { newestAllowed, oldestAllowed, parseConstraint } from '../../languages/terraform/semantics/constraint';
import { refOf } from '../../languages/terraform/semantics/sources';
import type { Unit } from '../../languages/terraform/terragrunt/unit';
import { locksOf, pinsOfModule, pinsOfUnit } from './pins';
import { hasPack } from './providers';
import { placeOf, subjectOf, unitsReading } from './remote-calls';

/** The versions in a file that no pack covers: those of other providers, and those of remote modules. */

/** A repository of many modules tags each on its own, as in `network/v2.1.0`. */
const VERSION_IN_REF = /(?:^v?|[/_-]v?)(\d+(?:\.\d+){1,2})$|(?:^|[/_-])v(\d+)$/;

export function otherPinsIn(project: Project, path: string): OtherPin[] {
  const units = unitsReading(project, path);
  return [...providerPins(project, path, units), ...modulePins(project, path, units)];
}

function pinAt(span: Span, subject: string, version: string | undefined): OtherPin[] {
  return version === undefined ? [] : [{ span, subject, version }];
}

function providerPins(project: Project, path: string, units: readonly Unit[]): OtherPin[] {
  const directory = directoryOf(path);
  const locks = locksOf(project, directory).filter((lock) => lock.path === path);
  const constraints = [...pinsOfModule(project, directory), ...units.flatMap((unit) => pinsOfUnit(project, unit))];
  return [
    ...locks.flatMap((lock) => pinAt(lock, lock.source, lock.version)),
    ...constraints.flatMap((pin) => (pin.path === path ? pinAt(pin.span, pin.source, versionOf(pin.constraint)) : [])),
  ].filter(({ subject }) => !hasPack(project, directory, subject));
}

function modulePins(project: Project, path: string, units: readonly Unit[]): OtherPin[] {
  const blocks = callsFrom(project, directoryOf(path), path).filter((call) => !isUnitSource(call));
  const ofUnits = units.flatMap(({ directory, source }) => {
    const call = callsFrom(project, directory).find(isUnitSource);
    return call && source?.versionPlace.path === path
      ? pinAt(source.versionPlace, subjectOf(call), releaseOf(call))
      : [];
  });
  return [...blocks.flatMap((call) => pinAt(placeOf(project, call), subjectOf(call), releaseOf(call))), ...ofUnits];
}

function versionOf(constraint: string): string | undefined {
  const terms = parseConstraint(constraint);
  return terms && (newestAllowed(terms) ?? oldestAllowed(terms));
}

function releaseOf({ source = '', version }: ModuleCall): string | undefined {
  if (version) return versionOf(version);
  const [, full, major] = VERSION_IN_REF.exec(refOf(source) ?? '') ?? [];
  const release = full ?? major;
  return release !== undefined && isVersion(release) ? release : undefined;
}
