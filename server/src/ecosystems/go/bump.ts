import type { Bump, BumpRequest } from '../../engine/check/ecosystem';
import type { Goal } from '../../engine/check/goal';
import type { Command } from '../../engine/model/fix';
import type { Lockstep } from '../../engine/model/rule';
import { atLeast } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { lineEnd, lineEndingAt, lineStart } from '../../engine/text/lines';
import { childOf, directoryOf } from '../../engine/text/paths';
import { shellLine } from '../../engine/text/shell-words';
import { isBelow, raiseGo } from '../../languages/go/edits/versions';
import type { ModFile, Replacement } from '../../languages/go/syntax/mod-file';
import { buildOf, downloadOf, modulesOf, type Build } from './build';
import { lockstepAt, minimumsFor, type Minimums } from './minimums';
import { rootsReaching } from './roots';
import { vendorOf } from './sources';

/** The version at which a module is required by one that was never meant to be built without a `replace` for it. */
const PLACEHOLDER = 'v0.0.0';

export function bump(project: Project, request: BumpRequest): Bump {
  const { root, goals } = request;
  const build = buildOf(project, root);
  const sets = lockstepAt(project, root);
  const minimums = minimumsFor(build, goals, sets);
  const libraries = goals.flatMap(({ upgrade }) => upgrade.dependency.sources);
  const files = [...build.mainModules, ...(build.workspace ? [build.workspace.file] : [])];

  const raised = files.flatMap((file) => [
    ...raiseModules(file, minimums),
    ...sets.flatMap((set) => replaceNewcomers(project, build, file, set, minimums)),
  ]);
  // A member that shares no module with the goals still builds on its own with the Go that it names.
  const needsGo = (file: ModFile): boolean =>
    file === build.workspace?.file ||
    isEdited(file, raised) ||
    file.requirements.some(({ module }) => libraries.includes(module.text));
  const { go } = minimums;
  const goLines = go === undefined ? [] : files.filter(needsGo).flatMap((file) => raiseGo(file, go));
  const edits = [...raised, ...goLines];

  const notes = new Set(files.flatMap((file) => file.replacements.flatMap((line) => noteOnFork(line, minimums) ?? [])));
  if (goLines.length > 0) notes.add(`Builder images and CI jobs need Go ${go} or later.`);
  const edited = build.mainModules.filter((file) => isEdited(file, edits));
  const commands = [
    ...edited.flatMap((file) => [...getCommand(file, libraries, minimums), tidyCommand(file)]),
    ...(edited.length > 0 ? vendorCommand(project, build) : []),
    ...commandsForFollowers(project, edited, request),
  ];
  const [obstacle] = goals.flatMap((goal) => otherMajorIn(build, goal, minimums) ?? []);
  return { edits, commands, notes: [...notes], obstacle };
}

function isEdited(file: ModFile, edits: readonly FileEdit[]): boolean {
  return edits.some(({ path }) => path === file.path);
}

/** Why a goal is out of reach, if the root requires the dependency only under the path of an earlier major version. */
function otherMajorIn(build: Build, { upgrade, version }: Goal, { modules }: Minimums): string | undefined {
  const required = modulesOf(build, upgrade.dependency);
  const behind = required.find((module) => isBelow(downloadOf(module).version, version));
  if (!behind || required.some(({ path }) => modules.has(path))) return undefined;
  return `Release ${version} has another module path than \`${behind.path}\`. Change the imports and \`go.mod\` yourself.`;
}

/** Raises `require` lines, and the lines that replace a module by another version of itself. */
function raiseModules(file: ModFile, { modules }: Minimums): FileEdit[] {
  const standIns = file.replacements.filter(({ only }) => only?.text === PLACEHOLDER);
  const requirements = file.requirements.filter(
    // A `replace` line for the placeholder alone would stop applying to any other version.
    ({ module, version }) => version.text !== PLACEHOLDER || !standIns.some((line) => line.module.text === module.text),
  );
  return [...requirements, ...file.replacements.filter(pinsItself)].flatMap(({ module, version }) => {
    const minimum = modules.get(module.text);
    return version && minimum && isBelow(version.text, minimum) ? [{ ...version, path: file.path, text: minimum }] : [];
  });
}

/** A line for one real version stops applying once the requirement is raised, so it is left as it is. */
function pinsItself({ module, only, target, version }: Replacement): boolean {
  return target.text === module.text && version !== undefined && (!only || only.text === PLACEHOLDER);
}

/**
 * The parent of a set requires each of its modules at a version that does not exist. Those that have joined the set
 * since the parent's old version get a `replace` line after the others.
 */
function replaceNewcomers(
  project: Project,
  build: Build,
  file: ModFile,
  set: Lockstep,
  minimums: Minimums,
): FileEdit[] {
  const parent = build.required.get(set.parent?.module ?? '');
  const lines = file.replacements.filter((line) => set.modules.includes(line.module.text) && pinsItself(line));
  const last = lines.at(-1);
  if (!parent || !last || !isBelow(downloadOf(parent).version, minimums.modules.get(parent.path) ?? '')) return [];

  const text = project.text(file.path) ?? '';
  // This is the indentation within a block, and else the word `replace`.
  const lead = /^\s*(replace\s+)?/.exec(text.slice(lineStart(text, last.module.start), last.module.start))?.[0] ?? '';
  const newline = lineEndingAt(text, last.module.start);
  const added = Object.entries(set.added).flatMap(([path, first]) => {
    const version = minimums.modules.get(path);
    const isReplaced = file.replacements.some(({ module }) => module.text === path);
    return version && atLeast(version, first) && !isReplaced ? [`${newline}${lead}${path} => ${path} ${version}`] : [];
  });
  const end = lineEnd(text, last.module.start);
  return added.length > 0 ? [{ path: file.path, start: end, end, text: added.join('') }] : [];
}

function noteOnFork({ module, target, version }: Replacement, { modules }: Minimums): string | undefined {
  const minimum = modules.get(module.text);
  if (minimum === undefined || target.text === module.text || (version && !isBelow(version.text, minimum))) return;
  return `\`${module.text}\` is replaced by \`${target.text}\`. Bring that up to ${minimum} yourself.`;
}

function getCommand(file: ModFile, libraries: readonly string[], { modules }: Minimums): Command[] {
  const wanted = file.requirements.flatMap(({ module, version }) => {
    const minimum = libraries.includes(module.text) ? modules.get(module.text) : undefined;
    return minimum ? [`${module.text}@${isBelow(minimum, version.text) ? version.text : minimum}`] : [];
  });
  return wanted.length > 0 ? [{ line: shellLine(['go', 'get', ...wanted]), directory: directoryOf(file.path) }] : [];
}

function tidyCommand({ path }: ModFile): Command {
  return { line: 'go mod tidy', directory: directoryOf(path) };
}

function vendorCommand(project: Project, build: Build): Command[] {
  const vendor = vendorOf(build);
  if (vendor === undefined || !project.list(vendor).includes(childOf(vendor, 'modules.txt'))) return [];
  return [{ line: build.workspace ? 'go work vendor' : 'go mod vendor', directory: directoryOf(vendor) }];
}

/** The go command refuses to build a root whose `go.mod` asks for less than a module that it replaces does. */
function commandsForFollowers(project: Project, edited: readonly ModFile[], { isBumped }: BumpRequest): Command[] {
  const roots = new Set(edited.flatMap(({ path }) => rootsReaching(project, directoryOf(path))));
  const followers = [...roots].filter((root) => !isBumped(root)).map((root) => buildOf(project, root));
  return followers.flatMap((build) => [...build.mainModules.map(tidyCommand), ...vendorCommand(project, build)]);
}
