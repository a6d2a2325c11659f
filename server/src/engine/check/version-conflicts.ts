import type { RootVersion, UnreadablePin, VersionSource } from '../model/root-version';
import type { Dependency } from '../model/rule';
import { lineEnd } from '../text/lines';
import { directoryOf, relativePath } from '../text/paths';
import { LineIndex } from '../text/positions';
import type { SourceFile, Span } from '../text/spans';
import type { HostedProject } from './host';
import type { Problem } from './language';
import { isUsedBy, rootsInUse } from './roots';

/** What to tell the user when a root's version cannot be read, or is stated against its own pin. */

/** The `reason` of a pin that a syntax error makes unreadable. */
export function describeProblem(text: string, { span, reason }: Problem): string {
  return `Line ${new LineIndex(text).position(span?.start ?? 0).line}: ${reason}`;
}

/** Where a version is written, as a part of a sentence. */
export function describeSource({ path }: VersionSource, display: (path: string) => string): string {
  return path === undefined ? 'the editor’s settings' : `\`${display(path)}\``;
}

/** `from` is the directory that the reader has in mind, such as that of the file being reported. */
export function describeUnreadable({ title }: Dependency, { path, reason }: UnreadablePin, from: string): string {
  return `The version of ${title} cannot be read from \`${relativePath(from, path)}\`. ${reason}`;
}

/** The conflicts to report in a file. Each root's is reported once, in the file that pins it if that is its own. */
export function versionConflictsIn(
  project: HostedProject,
  { path, text }: SourceFile,
): { span: Span; message: string }[] {
  const { versions } = project.settings(path);
  if (versions.size === 0) return [];
  return rootsInUse(project, [path], ({ id }) => versions.has(id)).flatMap(({ dependency, root }) => {
    if (!root.conflict || !isReportedIn(project, dependency, root, path)) return [];
    const { stated, pinned } = root.conflict;
    const place = (source: VersionSource): string =>
      describeSource(source, (other) => relativePath(directoryOf(path), other));
    const message =
      `${dependency.title} is stated as ${stated.text} in ${place(stated)}, but \`${pinned.text}\` in ${place(pinned)} ` +
      `rules that out. The older of the two counts.`;
    const start = pinned.path === path ? text.indexOf(pinned.text) : -1;
    const span = start === -1 ? { start: 0, end: lineEnd(text, 0) } : { start, end: start + pinned.text.length };
    return [{ span, message }];
  });
}

/** Where the pin's own file does not use the dependency, the first one of a directory that does stands in for it. */
function isReportedIn(
  project: HostedProject,
  dependency: Dependency,
  { conflict }: RootVersion,
  path: string,
): boolean {
  const candidates = [conflict?.pinned.path ?? [], project.list(directoryOf(path))].flat();
  return candidates.find((candidate) => isUsedBy(project, dependency, candidate)) === path;
}
