import { describeProblem } from '../../engine/check/version-conflicts';
import { furthestBehindFirst, type RootVersion, type UnreadablePin } from '../../engine/model/root-version';
import type { Dependency } from '../../engine/model/rule';
import { isVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import { nameOf } from '../../engine/text/paths';
import type { FileSpan } from '../../engine/text/spans';
import { requirementsOf } from '../../languages/go/semantics/modules';
import type { ModFile, Replacement, Requirement } from '../../languages/go/syntax/mod-file';
import { buildOf, modulesOf, type RequiredModule } from './build';

export function detect(project: Project, root: string, dependency: Dependency): RootVersion {
  const build = buildOf(project, root);
  const [unreadable] = build.mainModules.flatMap((file) => unreadablePinIn(project, file, dependency) ?? []);
  if (unreadable) return { root, unreadable };
  const versions = modulesOf(build, dependency).map((module) => versionOf(root, module));
  return versions.sort(furthestBehindFirst)[0] ?? { root };
}

export function pinsOf(project: Project, root: string, dependency: Dependency): FileSpan[] {
  return modulesOf(buildOf(project, root), dependency)
    .map(decidingLine)
    .map(({ file, written: { start, end } }) => ({ path: file.path, start, end }));
}

/** A broken line may be the requirement, and a merge conflict leaves two of them. */
function unreadablePinIn(project: Project, file: ModFile, dependency: Dependency): UnreadablePin | undefined {
  const [problem] = file.problems;
  if (!problem) return undefined;
  const text = project.text(file.path) ?? '';
  const required = requirementsOf(file, dependency).map(({ module }) => module.text);
  const isReadable = required.length > 0 && new Set(required).size === required.length;
  if (isReadable || !dependency.sources.some((source) => text.includes(source))) return undefined;
  return { path: file.path, reason: describeProblem(text, problem) };
}

/** A directory has no version, and a fork's may be its own. Then the required version is the best evidence. */
function decidingLine({ requirement, replacement }: RequiredModule): {
  file: ModFile;
  written: Requirement['version'];
} {
  const { file, version: written = requirement.version } =
    replacement && tellsRelease(replacement) ? replacement : requirement;
  return { file, written };
}

function versionOf(root: string, module: RequiredModule): RootVersion {
  const { file, written } = decidingLine(module);
  const source = { path: file.path, text: written.text };
  const version = releaseOf(written.text);
  return version === undefined ? { root, source } : { root, version, minimum: version, source };
}

/** Whether a `replace` line names a release of the same library, or of a fork that goes by its name. */
export function tellsRelease({ module, target, version }: Replacement): boolean {
  return nameOf(target.text).includes(nameOf(module.text)) && releaseOf(version?.text ?? '') !== undefined;
}

/** The release that a module version stands for. A pseudo-version with no tag before it names none. */
export function releaseOf(written: string): string | undefined {
  if (!isVersion(written) || /^v0\.0\.0-/.test(written)) return undefined;
  return /\d+(?:\.\d+){0,2}/.exec(written)?.[0];
}
