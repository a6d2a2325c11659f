import type { Blocker } from '../../engine/check/ecosystem';
import type { Goal } from '../../engine/check/goal';
import { atLeast, shortVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { relativePath } from '../../engine/text/paths';
import type { FileSpan } from '../../engine/text/spans';
import {
  holdsBack,
  isSameTerm,
  newestAllowed,
  oldestAllowed,
  parseConstraint,
} from '../../languages/terraform/semantics/constraint';
import { downloaderOf } from '../../languages/terraform/semantics/files';
import { termsOf } from './detect';
import { locksOf, pinsOfRoot, type Pin } from './pins';
import { placeOf, remoteCallsOf, subjectOf, type RemoteCall } from './remote-calls';

/** The constraints that keep a root from a goal, and that its owner cannot simply have raised. */

export interface PlacedBlocker extends Blocker {
  readonly path: string;
  /** It is in the user's own code, where `--bump` raises it. */
  readonly isRaisable?: boolean;
}

interface Aim {
  readonly root: string;
  readonly sources: readonly string[];
  readonly version: string;
}

/** A copy of other people's code, which is replaced as a whole and never edited. */
export function isCopy(project: Project, root: string, path: string): boolean {
  return (
    downloaderOf(path) !== undefined ||
    /(^|\/)(vendor|node_modules)\//.test(relativePath(project.repositoryOf(root), path))
  );
}

export function blockersOf(project: Project, root: string, { upgrade, version }: Goal): readonly PlacedBlocker[] {
  return project.get(blockersOfRoot, { root, sources: upgrade.dependency.sources, version });
}

const blockersOfRoot: Query<readonly PlacedBlocker[], Aim> = {
  keep: 'facts',
  compute(project, aim) {
    const { root, sources, version } = aim;
    const pins = pinsOfRoot(project, root, sources).filter(({ isOverridden }) => !isOverridden);
    const inTheWay = pins.filter((pin) => holdsBack(termsOf(pin) ?? [], version));
    const calls = remoteCallsOf(project, root);
    const downloaded = inTheWay.filter(({ path }) => downloaderOf(path) !== undefined);
    return [
      ...calls.flatMap((call) => inDownload(project, call, downloaded, version)),
      ...inLocalModules(
        project,
        aim,
        pins,
        inTheWay.filter((pin) => !downloaded.includes(pin)),
      ),
      ...inLockFile(
        project,
        aim,
        pins,
        calls.filter(({ missing }) => missing.length > 0),
      ),
    ];
  },
};

function rulesOut(source: string, constraint: string, version: string): string {
  return `requires ${source} \`${constraint}\`, which rules out ${shortVersion(version)}.`;
}

function at({ path, start, end }: FileSpan): Pick<PlacedBlocker, 'path' | 'span'> {
  return { path, span: { start, end } };
}

function inDownload(
  project: Project,
  { call, modules }: RemoteCall,
  pins: readonly Pin[],
  version: string,
): PlacedBlocker[] {
  const pin = pins.find(({ module }) => modules.includes(module));
  if (!pin) return [];
  const subject = subjectOf(call);
  const holder = pin.module === modules[0] ? `\`${subject}\`` : `A module that \`${subject}\` calls`;
  const message = `${holder} ${rulesOut(pin.source, pin.constraint, version)} Use a release of it that allows that.`;
  return [{ ...at(placeOf(project, call)), subject, message }];
}

/** A constraint of the user's own is in the way only once the root asks for more than it allows, since `init` then fails. */
function inLocalModules(
  project: Project,
  { root, version }: Aim,
  pins: readonly Pin[],
  inTheWay: readonly Pin[],
): PlacedBlocker[] {
  const minimums = new Map<string, string>();
  const minimumOf = (provider: string): string => {
    const minimum =
      minimums.get(provider) ?? oldestAllowed(pins.flatMap((pin) => (pin.source === provider && termsOf(pin)) || []));
    minimums.set(provider, minimum);
    return minimum;
  };
  return inTheWay.flatMap((pin): PlacedBlocker[] => {
    const { path, span, source, constraint } = pin;
    const blocker = { path, span, subject: source, message: `This module ${rulesOut(source, constraint, version)}` };
    if (isCopy(project, root, path))
      return [{ ...blocker, message: `${blocker.message} Replace it with a release that allows that.` }];
    const minimum = minimumOf(source);
    if (atLeast(newestAllowed(termsOf(pin) ?? []) ?? minimum, minimum)) return [];
    return [{ ...blocker, isRaisable: true, message: `${blocker.message} Another asks for more, so \`init\` fails.` }];
  });
}

/** The lock file records the constraints of all modules. One that no file on disk has comes from a module that is missing. */
function inLockFile(
  project: Project,
  { root, sources, version }: Aim,
  pins: readonly Pin[],
  missing: readonly RemoteCall[],
): PlacedBlocker[] {
  const [first] = missing;
  if (!first) return [];
  const blockers = locksOf(project, root, sources).flatMap((lock) => {
    const recorded = parseConstraint(lock.constraints) ?? [];
    const known = pins.flatMap((pin) => (pin.source === lock.source && termsOf(pin)) || []);
    // Once a pin has been edited, the line also holds that pin's old terms, which cannot be told from a module's.
    if (!known.every((term) => recorded.some((other) => isSameTerm(term, other)))) return [];
    const foreign = recorded.find(
      (term) => holdsBack([term], version) && !known.some((other) => isSameTerm(term, other)),
    );
    if (!foreign) return [];
    const holder = missing.length === 1 ? `\`${subjectOf(first.call)}\`` : `one of ${missing.length} remote modules`;
    const message = `By the lock file, ${holder} ${rulesOut(lock.source, foreign.written.trim(), version)} Use a release of it that allows that, and run \`init\`.`;
    const subject = missing.length === 1 ? subjectOf(first.call) : lock.source;
    return { ...at(missing.length === 1 ? placeOf(project, first.call) : lock), subject, message };
  });
  return blockers.slice(0, 1);
}
