import type { Coverage } from '../catalog/coverage';
import { unlessSkipped } from '../model/errors';
import { reachedVersion, type RootVersion } from '../model/root-version';
import type { Dependency } from '../model/rule';
import type { Unchecked } from '../model/unchecked';
import { atLeast, shortVersion } from '../model/version';
import { nameOf } from '../text/paths';
import { LineIndex } from '../text/positions';
import type { SourceFile } from '../text/spans';
import type { FileRoots } from './file-roots';
import type { HostedProject } from './host';
import { isUsedBy } from './roots';
import type { Selection, VersionContext } from './selection';

type Entry = Omit<Unchecked, 'path' | 'line'>;

/** What the versions of a file's roots leave unchecked: a step without a pack, or no version at all. */
export function uncheckedVersions(roots: FileRoots, { path, text }: SourceFile, dependency: Dependency): Unchecked[] {
  const { project, origin, selection } = roots;
  const names = dependency.sources.map(nameOf).concat(dependency.goModule ?? []);
  if (!names.some((name) => text.includes(name))) return [];
  const coverage = roots.settings.catalog.coverage(dependency.id);
  const found = roots
    .concerned(dependency)
    .flatMap(({ contexts }) =>
      contexts.flatMap((context) =>
        [
          beforeFirstPack(dependency, coverage, context, selection),
          pastNewestPack(dependency, coverage, context, selection),
          unknownVersion(dependency, context, selection),
        ].flatMap((entry) => (entry ? [{ entry, root: context.root }] : [])),
      ),
    );
  if (found.length === 0 || !isUsedBy(project, dependency, path)) return [];
  return found.map(({ entry, root }) => ({ ...entry, ...(pinOf(origin, root) ?? { path, line: 1 }) }));
}

function beforeFirstPack(
  { id, title }: Dependency,
  coverage: Coverage,
  { root, earlier, bumpedTo }: VersionContext,
  { onlyCrossed }: Selection,
): Entry | undefined {
  const from = onlyCrossed
    ? earlier?.version
    : [earlier?.version, root.version].find((it) => it && !atLeast(it, coverage.start));
  if (from === undefined || atLeast(from, coverage.start)) return undefined;
  const to = onlyCrossed ? reachedVersion(root) : bumpedTo;
  const hidesBreaks = to !== undefined && (atLeast(to, coverage.start) || coverage.crossesBreak(from, to));
  if (onlyCrossed && !hidesBreaks) return undefined;
  const start = shortVersion(coverage.start);
  const reason = `Breakwater knows ${title} from ${start} on, so it cannot tell what breaks between ${from} and ${start}.`;
  return { kind: 'versions', subject: `${id} ${from} to ${start}`, reason, hidesBreaks };
}

function pastNewestPack(
  { id, title }: Dependency,
  coverage: Coverage,
  { root, earlier }: VersionContext,
  { onlyCrossed }: Selection,
): Entry | undefined {
  const [from, to] = [earlier && reachedVersion(earlier), reachedVersion(root)];
  if (to === undefined || atLeast(coverage.end, to)) return undefined;
  const hidesBreaks = onlyCrossed === true && from !== undefined && coverage.crossesBreak(from, to);
  if (onlyCrossed && !hidesBreaks) return undefined;
  const reason = `${title} ${to} is beyond ${coverage.end}, the newest that Breakwater knows, so it cannot tell what that breaks.`;
  return { kind: 'versions', subject: `${id} ${coverage.seriesOf(to)}`, reason, hidesBreaks };
}

function unknownVersion(
  { id, title }: Dependency,
  { root, earlier }: VersionContext,
  { next, onlyCrossed }: Selection,
): Entry | undefined {
  // Taking away the upper bound lets the next install cross any release.
  const hidesBreaks = onlyCrossed === true && earlier?.version !== undefined;
  if (root.version !== undefined || !(next === true || hidesBreaks)) return undefined;
  if (root.unreadable) {
    const reason = `The version of ${title} cannot be read. ${root.unreadable.reason}`;
    return { kind: 'unreadable', subject: id, reason, hidesBreaks };
  }
  const cause = root.source ? `\`${root.source.text}\` has no upper bound` : 'Nothing says which version is in use';
  return {
    kind: 'unknown-version',
    subject: id,
    reason: `${cause}, so a bump of ${title} cannot be seen.`,
    hidesBreaks,
  };
}

function pinOf(
  project: HostedProject,
  { source, unreadable }: RootVersion,
): Pick<Unchecked, 'path' | 'line'> | undefined {
  if (unreadable) return { path: unreadable.path, line: 1 };
  const { path, text = '', line } = source ?? {};
  if (path === undefined) return undefined;
  if (line !== undefined) return { path, line };
  const whole = unlessSkipped(() => project.text(path)) ?? '';
  return { path, line: new LineIndex(whole).position(Math.max(0, whole.indexOf(text))).line };
}
