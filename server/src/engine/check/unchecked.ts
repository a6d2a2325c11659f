import { seriesOf } from '../catalog/coverage';
import { unlessSkipped } from '../model/errors';
import { reachedVersion } from '../model/root-version';
import type { Dependency } from '../model/rule';
import type { Unchecked } from '../model/unchecked';
import { atLeast } from '../model/version';
import { LineIndex } from '../text/positions';
import type { SourceFile } from '../text/spans';
import type { Ecosystem, Gap } from './ecosystem';
import type { FileRoots } from './file-roots';
import { namesDependency } from './goal';
import type { HostedProject } from './host';
import type { VersionContext } from './selection';
import { acceptsUnchecked } from './suppression';
import { uncheckedVersions } from './unchecked-versions';

/** What one file leads to that was not checked, less what the user has accepted. */
export function uncheckedIn(roots: FileRoots, file: SourceFile, inDownloads: readonly Gap[]): Unchecked[] {
  const { project, path, selection } = roots;
  const { catalog } = roots.settings;
  const entries = roots.ecosystems.flatMap((ecosystem) => {
    const dependencies = catalog.dependencies.filter(
      (dependency) => project.ecosystemOf(dependency) === ecosystem && namesDependency(selection, catalog, dependency),
    );
    if (dependencies.length === 0) return [];
    const gaps = [...(unlessSkipped(() => ecosystem.gapsIn?.(project, path)) ?? []), ...inDownloads];
    const before = selection.onlyCrossed ? changedSince(roots, file) : undefined;
    return [
      ...dependencies.flatMap((dependency) => uncheckedVersions(roots, file, dependency)),
      ...(before ? pinsCrossed(project, before, ecosystem, file) : []),
      ...(gaps.length > 0 ? gapEntries(roots, file, dependencies, gaps, isNewGap(before, ecosystem, path)) : []),
    ];
  });
  return entries.filter((entry) => !isAccepted(project, entry));
}

/** The project at the git ref, if the file was different there. */
function changedSince({ selection }: FileRoots, { path, text }: SourceFile): HostedProject | undefined {
  const before = selection.earlier?.projectOf(path);
  return before && unlessSkipped(() => before.text(path)) !== text ? before : undefined;
}

function isNewGap(before: HostedProject | undefined, ecosystem: Ecosystem, path: string): (gap: Gap) => boolean {
  if (!before) return () => false;
  const known = unlessSkipped(() => ecosystem.gapsIn?.(before, path)) ?? [];
  return ({ kind, subject }) => !known.some((gap) => gap.kind === kind && gap.subject === subject);
}

function gapEntries(
  roots: FileRoots,
  { path, text }: SourceFile,
  dependencies: readonly Dependency[],
  gaps: readonly Gap[],
  isNew: (gap: Gap) => boolean,
): Unchecked[] {
  const lines = new LineIndex(text);
  const concerned = dependencies.flatMap((dependency) =>
    roots.concerned(dependency).flatMap(({ contexts }) => {
      const isCrossing = crossesBreak(roots, dependency, contexts[0]);
      return contexts.map(({ root }) => ({ root: root.root, isCrossing }));
    }),
  );
  return gaps.flatMap((gap) => {
    if (gap.callStart !== undefined && acceptsUnchecked(roots.project, path, lines.position(gap.callStart).line))
      return [];
    const { kind, subject, reason, span } = gap;
    const only = gap.roots && new Set(gap.roots);
    const affected = concerned.filter(({ root }) => only?.has(root) ?? true);
    // Another dependency's breaks are its own, so its having no pack hides none of this one's.
    const hidesBreaks = kind !== 'dependency' && affected.some(({ isCrossing }) => isCrossing);
    const isListed = affected.length > 0 && (!roots.selection.onlyCrossed || hidesBreaks || isNew(gap));
    return isListed ? [{ kind, subject, reason, path, line: lines.position(span.start).line, hidesBreaks }] : [];
  });
}

/** Whether `--since` or `--bump` takes a root across a breaking release. */
function crossesBreak({ settings, selection }: FileRoots, { id }: Dependency, context: VersionContext): boolean {
  const { root, earlier, bumpedTo } = context;
  const coverage = settings.catalog.coverage(id);
  if (bumpedTo !== undefined) return coverage.crossesBreak(reachedVersion(root) ?? coverage.start, bumpedTo);
  const [from, to] = [earlier && reachedVersion(earlier), reachedVersion(root)];
  return selection.onlyCrossed === true && from !== undefined && to !== undefined && coverage.crossesBreak(from, to);
}

/** The pins without a pack that a change takes across a breaking release. */
function pinsCrossed(
  project: HostedProject,
  before: HostedProject,
  ecosystem: Ecosystem,
  { path, text }: SourceFile,
): Unchecked[] {
  const [now, then] = [project, before].map((files) => unlessSkipped(() => ecosystem.otherPinsIn?.(files, path)) ?? []);
  // A file may call one module at several versions, and only a version beyond all of them is new to it.
  const formerOf = (name: string): string[] => then?.flatMap((pin) => (pin.subject === name ? pin.version : [])) ?? [];
  return (now ?? []).flatMap(({ subject, version, span }) => {
    const former = formerOf(subject);
    if (former.length === 0 || former.some((old) => atLeast(seriesOf(old), seriesOf(version)))) return [];
    const reason = `It went from ${former.join(', ')} to ${version}, and Breakwater has no pack for it.`;
    const { line } = new LineIndex(text).position(span.start);
    return [{ kind: 'dependency' as const, subject, reason, path, line, hidesBreaks: false }];
  });
}

function isAccepted(project: HostedProject, { kind, subject, path, line }: Unchecked): boolean {
  const matches = (entry: string): boolean =>
    entry === kind || (entry.endsWith('*') ? subject.startsWith(entry.slice(0, -1)) : subject === entry);
  return project.settings(path).acceptedUnchecked.some(matches) || acceptsUnchecked(project, path, line);
}
