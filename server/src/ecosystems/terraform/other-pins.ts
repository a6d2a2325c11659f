import type { OtherPin } from '../../engine/check/ecosystem';
import { isVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import { callsFrom, isUnitSource, type ModuleCall } from '../../languages/terraform/semantics/calls';
import { newestAllowed, oldestAllowed, parseConstraint } from '../../languages/terraform/semantics/constraint';
import { refOf } from '../../languages/terraform/semantics/sources';
import { locksOf, pinsOfModule, pinsOfUnit } from './pins';
import { hasPack } from './providers';
import { placeOf, subjectOf, unitsReading } from './remote-calls';

/** The versions in a file that no pack covers: those of other providers, and those of remote modules. */

/** A repository of many modules tags each on its own, as in `network/v2.1.0`. */
const VERSION_IN_REF = /(?:^v?|[/_-]v?)(\d+(?:\.\d+){1,2})$|(?:^|[/_-])v(\d+)$/;

export function otherPinsIn(project: Project, path: string): OtherPin[] {
  const directory = directoryOf(path);
  const units = unitsReading(project, path);
  const constraints = [...pinsOfModule(project, directory), ...units.flatMap((unit) => pinsOfUnit(project, unit))];
  const providers = [
    ...locksOf(project, directory).map((lock) => ({
      path: lock.path,
      span: lock,
      subject: lock.source,
      version: lock.version,
    })),
    ...constraints.map(({ path, span, source, constraint }) => ({
      path,
      span,
      subject: source,
      version: versionOf(constraint),
    })),
  ].filter(({ subject }) => !hasPack(project, directory, subject));

  const calls = callsFrom(project, directory).filter((call) => call.path === path && !isUnitSource(call));
  const modules = [
    ...calls.map((call) => ({
      path,
      span: placeOf(project, call),
      subject: subjectOf(call),
      version: releaseOf(call),
    })),
    ...units.flatMap(({ directory: unit, source }) => {
      const call = callsFrom(project, unit).find(isUnitSource);
      if (!call || !source) return [];
      return {
        path: source.versionPlace.path,
        span: source.versionPlace,
        subject: subjectOf(call),
        version: releaseOf(call),
      };
    }),
  ];
  return [...providers, ...modules].flatMap(({ subject, span, version, ...pin }) =>
    pin.path === path && version !== undefined ? { subject, span, version } : [],
  );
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
