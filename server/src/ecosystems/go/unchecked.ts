import type { Gap, OtherPin } from '../../engine/check/ecosystem';
import { describeProblem } from '../../engine/check/version-conflicts';
import { SkippedFileError } from '../../engine/model/errors';
import type { Dependency } from '../../engine/model/rule';
import { isVersion } from '../../engine/model/version';
import type { Project, Query } from '../../engine/queries/project';
import { childOf, directoryOf, relativePath } from '../../engine/text/paths';
import type { Span } from '../../engine/text/spans';
import { modFiles, nearestWorkFile, requirementsOf } from '../../languages/go/semantics/modules';
import type { ModFile } from '../../languages/go/syntax/mod-file';
import type { Token } from '../../languages/go/syntax/scanned-text';
import { buildOf, dependenciesUsedBy, downloadOf, type Build, type RequiredModule } from './build';
import { tellsRelease } from './detect';
import { importedPackages } from './imports';
import { modulesMovingWith } from './minimums';
import { rootOfFile } from './roots';
import { sourceOf } from './sources';

/** What a `go.mod` or `go.work` leads to that cannot be checked. */

export function gapsIn(project: Project, path: string): Gap[] {
  const file = project.get(modFiles, path);
  const root = rootOfFile(project, path);
  const dependencies = dependenciesUsedBy(project, root);
  if (!file || dependencies.length === 0) return [];
  const build = buildOf(project, root);
  const replacedHere = [...build.required.values()].filter(({ replacement }) => replacement?.file === file);
  return [
    ...unreadableWorkspace(project, file, dependencies),
    ...unreadableMembers(project, file, build),
    ...replacedHere.flatMap((module) => gapOfReplacement(project, module, dependencies) ?? []),
    ...dependencies.flatMap((dependency) => absentDependents(project, file, root, dependency)),
  ];
}

/** A broken `go.work` may hide a member or a `replace` line, so the version of each module below it is in doubt. */
function unreadableWorkspace(project: Project, file: ModFile, dependencies: readonly Dependency[]): Gap[] {
  const [pin] = dependencies.flatMap((dependency) => requirementsOf(file, dependency));
  const path = pin && nearestWorkFile(project, directoryOf(file.path));
  const fault = path && faultIn(project, path);
  if (!pin || !path || !fault) return [];
  const subject = relativePath(directoryOf(file.path), path);
  return [{ kind: 'unreadable', subject, span: spanOf(pin.version), reason: `It may change this version. ${fault}` }];
}

function unreadableMembers(project: Project, file: ModFile, { workspace }: Build): Gap[] {
  if (file !== workspace?.file) return [];
  return file.uses.flatMap(
    (use, index) => gapOfDirectory(project, workspace.members[index] ?? '', use.text, use) ?? [],
  );
}

function gapOfReplacement(project: Project, module: RequiredModule, used: readonly Dependency[]): Gap | undefined {
  const { path, replacement, directory } = module;
  if (!replacement) return undefined;
  const { target } = replacement;
  const dependency = used.find(({ sources }) => sources.includes(path));
  if (!dependency) return directory === undefined ? undefined : gapOfDirectory(project, directory, path, target);
  if (tellsRelease(replacement)) return undefined;
  const reason = `It is replaced by \`${target.text}\`, and nothing says which release of ${dependency.title} that is.`;
  return { kind: 'dynamic', subject: path, span: spanOf(target), reason };
}

/** The gap for a directory that should hold a module, if it does not. */
function gapOfDirectory(project: Project, directory: string, subject: string, written: Token): Gap | undefined {
  const path = childOf(directory, 'go.mod');
  const span = spanOf(written);
  const fault = faultIn(project, path);
  if (fault) return { kind: 'unreadable', subject, span, reason: `\`${written.text}/go.mod\`: ${fault}` };
  if (project.get(modFiles, path)) return undefined;
  return {
    kind: 'dynamic',
    subject,
    span,
    reason: `There is no module in \`${written.text}\`, so its code was not checked.`,
  };
}

function faultIn(project: Project, path: string): string | undefined {
  try {
    const [problem] = project.get(modFiles, path)?.problems ?? [];
    return problem && describeProblem(project.text(path) ?? '', problem);
  } catch (error) {
    if (error instanceof SkippedFileError) return error.message;
    throw error;
  }
}

/**
 * The imported modules that may block a bump, and whose source is not there to tell. In theory nearly any could, but a
 * list of them all would bury the few that do.
 */
function absentDependents(project: Project, file: ModFile, root: string, dependency: Dependency): Gap[] {
  const { title, dependents: { likely = [], broken = [] } = {} } = dependency;
  const build = buildOf(project, root);
  const moving = modulesMovingWith(project, root, dependency);
  const absent = file.requirements.filter(({ module: { text: path } }) => {
    const isLikely = likely.some((part) => path.includes(part)) || broken.some(({ module }) => module === path);
    const module = isLikely && !moving.has(path) ? build.required.get(path) : undefined;
    return module && module.directory === undefined && sourceOf(project, build, module) === undefined;
  });
  if (absent.length === 0) return [];
  const imported = project.get(modulesImportedBy, root);
  const reason = `It may be built on ${title}, and its source is not on disk. Run \`go mod download\` to have it checked.`;
  return absent.flatMap(({ module }) =>
    imported.has(module.text)
      ? { kind: 'dependency', subject: withoutMajor(module.text), span: spanOf(module), reason }
      : [],
  );
}

const modulesImportedBy: Query<ReadonlySet<string>> = {
  keep: 'facts',
  compute: (project, root) =>
    new Set(importedPackages(project, root, ({ directory }) => directory).map(({ module }) => module.path)),
};

/** The Go project tags these every month with a new minor number, which says nothing of a break. */
const MONTHLY = 'golang.org/x/';

export function otherPinsIn(project: Project, path: string): OtherPin[] {
  const root = rootOfFile(project, path);
  const { required } = buildOf(project, root);
  const moving = dependenciesUsedBy(project, root).flatMap((each) => [...modulesMovingWith(project, root, each)]);
  return (project.get(modFiles, path)?.requirements ?? []).flatMap(({ module: name, version: written, indirect }) => {
    const module = required.get(name.text);
    if (indirect || !module || module.directory !== undefined) return [];
    const { version } = downloadOf(module);
    if (moving.includes(name.text) || name.text.startsWith(MONTHLY) || !isVersion(version)) return [];
    return [{ subject: withoutMajor(name.text), version: version.slice(1), span: spanOf(written) }];
  });
}

/** `example.com/lib/v2` and `gopkg.in/yaml.v3` are later versions of `example.com/lib` and `gopkg.in/yaml`. */
function withoutMajor(path: string): string {
  return path.replace(path.startsWith('gopkg.in/') ? /\.v\d+$/ : /\/v\d+$/, '');
}

function spanOf({ start, end }: Token): Span {
  return { start, end };
}
