import type { Blocker } from '../../engine/check/ecosystem';
import type { Goal } from '../../engine/check/goal';
import { groupBy } from '../../engine/model/group-by';
import { atLeast, shortVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { isDownloaded, relativePath } from '../../engine/text/paths';
import type { FileSpan } from '../../engine/text/spans';
import {
  holdsBack,
  newestAllowed,
  oldestAllowed,
  parseConstraint,
  termsLess,
  type Constraint,
} from '../../languages/terraform/semantics/constraint';
import { downloaderOf } from '../../languages/terraform/semantics/files';
import { termsOf } from './detect';
import { locksOf, pinsOfRoot, type Pin } from './pins';
import { placeOf, remoteCallsOf, subjectOf, type RemoteCall } from './remote-calls';

/** The constraints that keep a root from a goal. */

interface PlacedBlocker extends Blocker {
  readonly path: string;
  /** It is in the user's own code, where `--bump` raises it. */
  readonly isRaisable?: boolean;
}

interface Aim {
  readonly root: string;
  readonly sources: readonly string[];
  readonly version: string;
}

const USE_ANOTHER = 'Use a release of the module that allows it';

/** A copy of other people's code, which is replaced as a whole and never edited. */
export function isCopy(project: Project, root: string, path: string): boolean {
  return isDownloaded(path) || `/${relativePath(project.repositoryOf(root), path)}`.includes('/vendor/');
}

/** By the file that they are reported in. */
export function blockersOf(project: Project, root: string, goal: Goal): ReadonlyMap<string, readonly PlacedBlocker[]> {
  return project.get(blockersOfRoot, { root, sources: goal.upgrade.dependency.sources, version: goal.version });
}

const blockersOfRoot: Query<ReadonlyMap<string, readonly PlacedBlocker[]>, Aim> = {
  keep: 'facts',
  compute(project, aim) {
    const pins = pinsOfRoot(project, aim.root, aim.sources).filter(({ isOverridden }) => !isOverridden);
    const inTheWay = pins.filter((pin) => holdsBack(termsOf(pin) ?? [], aim.version));
    const calls = remoteCallsOf(project, aim.root);
    const blockers = [
      ...inDownloads(project, aim, inTheWay, calls),
      ...inLocalModules(project, aim, inTheWay, pins),
      ...inLockFile(project, aim, pins, calls),
    ];
    return groupBy(blockers, ({ path }) => path);
  },
};

function requires(holder: string, source: string, constraint: string, version: string): string {
  return `${holder} requires ${source} \`${constraint}\`, which rules out ${shortVersion(version)}.`;
}

function at({ path, start, end }: FileSpan): Pick<PlacedBlocker, 'path' | 'span'> {
  return { path, span: { start, end } };
}

function termsOn(provider: string, pins: readonly Pin[]): Constraint {
  return pins.filter(({ source }) => source === provider).flatMap((pin) => termsOf(pin) ?? []);
}

function inDownloads(
  project: Project,
  { version }: Aim,
  inTheWay: readonly Pin[],
  calls: readonly RemoteCall[],
): PlacedBlocker[] {
  const downloaded = inTheWay.filter(({ path }) => downloaderOf(path) !== undefined);
  const byModule = groupBy(downloaded, ({ module }) => module);
  return calls.flatMap(({ call, modules }) => {
    const [pin] = modules.flatMap((module) => byModule.get(module) ?? []);
    if (!pin) return [];
    const subject = subjectOf(call);
    const holder = pin.module === modules[0] ? `\`${subject}\`` : `A module that \`${subject}\` calls`;
    const message = `${requires(holder, pin.source, pin.constraint, version)} ${USE_ANOTHER}.`;
    return { ...at(placeOf(project, call)), subject, message };
  });
}

/** A constraint of the user's own is in the way only once the root asks for more than it allows, since `init` then fails. */
function inLocalModules(
  project: Project,
  { root, version }: Aim,
  inTheWay: readonly Pin[],
  pins: readonly Pin[],
): PlacedBlocker[] {
  const local = inTheWay.filter(({ path }) => downloaderOf(path) === undefined);
  return [...groupBy(local, ({ source }) => source)].flatMap(([subject, ofProvider]) => {
    const minimum = oldestAllowed(termsOn(subject, pins));
    return ofProvider.flatMap((pin): PlacedBlocker[] => {
      const { path, span, constraint } = pin;
      const rulesOut = (release: string): string => requires('This module', subject, constraint, release);
      if (isCopy(project, root, path))
        return [{ path, span, subject, message: `${rulesOut(version)} ${USE_ANOTHER}.` }];
      if (atLeast(newestAllowed(termsOf(pin) ?? []) ?? minimum, minimum)) return [];
      const message = `${rulesOut(minimum)} Another constraint asks for that or later, so \`init\` fails.`;
      return [{ path, span, subject, message, isRaisable: true }];
    });
  });
}

/** The lock file records the constraints of all modules. One that no file on disk has comes from a module that is missing. */
function inLockFile(
  project: Project,
  { root, sources, version }: Aim,
  pins: readonly Pin[],
  calls: readonly RemoteCall[],
): PlacedBlocker[] {
  const suspects = calls.filter(({ missing }) => missing.length > 0).map(({ call }) => call);
  if (suspects.length === 0) return [];
  const culprit = suspects.length === 1 ? suspects[0] : undefined;
  for (const lock of locksOf(project, root, sources)) {
    const [recorded, known] = [parseConstraint(lock.constraints) ?? [], termsOn(lock.source, pins)];
    // Once a pin has been edited, the line still holds that pin's old terms, which cannot be told from a module's.
    if (termsLess(known, recorded).length > 0) continue;
    const term = termsLess(recorded, known).find((foreign) => holdsBack([foreign], version));
    if (!term) continue;
    const subject = culprit ? subjectOf(culprit) : lock.source;
    const holder = `By the lock file, ${culprit ? `\`${subject}\`` : `one of ${suspects.length} remote modules`}`;
    const message = `${requires(holder, lock.source, term.written.trim(), version)} ${USE_ANOTHER}, and run \`init\`.`;
    return [{ ...at(culprit ? placeOf(project, culprit) : lock), subject, message }];
  }
  return [];
}
