import type { Bump, Ecosystem } from '../../engine/check/ecosystem';
import { describeProblem } from '../../engine/check/version-conflicts';
import type { RootVersion } from '../../engine/model/root-version';
import type { Dependency, Upgrade } from '../../engine/model/rule';
import { isVersion } from '../../engine/model/version';
import type { Project } from '../../engine/queries/project';
import type { FileEdit } from '../../engine/text/edits';
import { childOf, directoryOf, nameOf } from '../../engine/text/paths';
import { shellLine } from '../../engine/text/shell-words';
import { isGoModFile } from '../../languages/file-types';
import { isBelow, raiseGo } from '../../languages/go/edits/versions';
import { modFileIn, moduleRoots, requirementsOf, workspaceOf } from '../../languages/go/semantics/modules';
import type { ModFile, Replacement } from '../../languages/go/syntax/mod-file';
import type { Token } from '../../languages/go/syntax/scanned-text';

export const goModules: Ecosystem = {
  handles: isGoModFile,
  moduleOf,
  rootsOf: (project, path) => [moduleOf(project, path)],
  rootsPinnedBy: (_project, path) => [directoryOf(path)],
  uses: (project, path, dependency) =>
    nameOf(path) === 'go.mod' && requirementsOf(modFileIn(project, directoryOf(path)), dependency).length > 0,
  detect,
  bump(project, { root, goals }) {
    const bumps = goals.map(({ upgrade, version }) => bump(project, root, upgrade, version));
    return {
      edits: bumps.flatMap(({ edits }) => edits),
      commands: bumps.flatMap(({ commands }) => commands),
      notes: bumps.flatMap(({ notes }) => notes),
    };
  },
};

function moduleOf(project: Project, path: string): string {
  return project.get(moduleRoots, directoryOf(path)) ?? directoryOf(path);
}

function detect(project: Project, root: string, dependency: Dependency): RootVersion {
  const own = modFileIn(project, root);
  const [required, again] = requirementsOf(own, dependency);
  const [problem] = own?.problems ?? [];
  // A broken line may be the requirement, and a merge conflict leaves two of them.
  if (own && problem && (!required || again)) {
    const text = project.text(own.path) ?? '';
    if (dependency.sources.some((source) => text.includes(source))) {
      return { root, unreadable: { path: own.path, reason: describeProblem(text, problem) } };
    }
  }
  if (!own || !required) return { root };

  let source = { path: own.path, text: required.version.text };
  const workspace = workspaceOf(project, root);
  const members = workspace?.members.flatMap((member) => modFileIn(project, member) ?? []) ?? [];
  // A workspace builds every module with the highest version that any of them asks for.
  for (const member of members) {
    for (const { module, version } of member.requirements) {
      if (module.text === required.module.text && isBelow(source.text, version.text)) {
        source = { path: member.path, text: version.text };
      }
    }
  }
  for (const file of [...(workspace ? [workspace.file] : []), own, ...members]) {
    const replacement = replacementOf(file, required.module.text, source.text);
    // A directory has no version, and a fork's may be its own. Then the required version is the best evidence.
    if (!replacement?.version || !isSameLibrary(replacement)) continue;
    source = { path: file.path, text: replacement.version.text };
    break;
  }
  const version = releaseOf(source.text);
  return version === undefined ? { root, source } : { root, version, minimum: version, source };
}

function replacementOf(file: ModFile, module: string, version: string): Replacement | undefined {
  const candidates = file.replacements.filter((replacement) => replacement.module.text === module);
  return candidates.find(({ only }) => only?.text === version) ?? candidates.find(({ only }) => !only);
}

function isSameLibrary({ module, target, version }: Replacement): boolean {
  return nameOf(target.text).includes(nameOf(module.text)) && releaseOf(version?.text ?? '') !== undefined;
}

/** The release that a module version stands for. A pseudo-version with no tag before it names none. */
function releaseOf(written: string): string | undefined {
  if (!isVersion(written) || /^v0\.0\.0-/.test(written)) return undefined;
  return /\d+(?:\.\d+){0,2}/.exec(written)?.[0];
}

function bump(project: Project, root: string, upgrade: Upgrade, version: string): Bump {
  const own = modFileIn(project, root);
  const [required] = requirementsOf(own, upgrade.dependency);
  if (!own || !required) {
    return { edits: [], commands: [], notes: [`No go.mod requires ${upgrade.dependency.title}: nothing to raise.`] };
  }

  const library = required.module.text;
  const { go, ...others } = upgrade.requires;
  const release = `v${version.replace(/^v/, '')}`;
  const minimums = new Map([...Object.entries(others), [library, release]]);
  const workspace = workspaceOf(project, root)?.file;
  const edits: FileEdit[] = [];
  const notes: string[] = [];
  for (const file of workspace ? [own, workspace] : [own]) {
    const raise = (word: Token, minimum: string | undefined): void => {
      if (minimum && isBelow(word.text, minimum)) edits.push({ ...word, path: file.path, text: minimum });
    };
    if (go !== undefined) edits.push(...raiseGo(file, go));
    for (const { module, version: pinned } of file.requirements) raise(pinned, minimums.get(module.text));
    for (const { module, only, target, version: pinned } of file.replacements) {
      const minimum = minimums.get(module.text);
      if (minimum === undefined) continue;
      if (target.text === module.text && pinned) {
        if (!only) raise(pinned, minimum);
      } else if (!pinned || isBelow(pinned.text, minimum)) {
        notes.push(`\`${module.text}\` is replaced by \`${target.text}\`. Bring that up to ${minimum} yourself.`);
      }
    }
  }
  if (edits.length === 0) return { edits, commands: [], notes };
  if (go !== undefined && raiseGo(own, go).length > 0) notes.push(`Builder images and CI jobs need Go ${go} or later.`);

  const lines = [
    ['go', 'get', `${library}@${isBelow(release, required.version.text) ? required.version.text : release}`],
    ['go', 'mod', 'tidy'],
  ];
  if (project.list(childOf(root, 'vendor')).some((path) => nameOf(path) === 'modules.txt')) {
    lines.push(['go', 'mod', 'vendor']);
  }
  return { edits, commands: lines.map((words) => ({ line: shellLine(words), directory: root })), notes };
}
