import type { Catalog } from '../../engine/catalog/catalog';
import { releaseBefore } from '../../engine/catalog/coverage';
import { isOwnRule } from '../../engine/catalog/own-rules';
import type { HostedProject } from '../../engine/check/host';
import { rootsInUse, type RootUse } from '../../engine/check/roots';
import { groupBy } from '../../engine/model/group-by';
import { childOf, directoryOf, isWithin, nameOf } from '../../engine/text/paths';
import { isGoFile, isGoModFile, isHandled, isShellFile, isYamlFile } from '../../languages/file-types';
import { moduleDirectoryOf } from '../../languages/go/semantics/modules';
import { withoutLinks, type FileVersions, type ModuleStatus, type Params } from '../../protocol';
import { describeVersion, upgradeTitle } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { CONFIG_FILE } from '../../workspace/config/format';
import { filesPulledInBy } from '../../workspace/reach';
import { isUntitled } from '../addresses';
import { wholeLine } from '../diagnostics';
import type { ServerState } from '../server-state';

const MAX_NEIGHBOURS = 50;

/** The files that tell which dependencies a file has, if it names none itself, as `variables.tf` does not. */
function relativesOf(project: HostedProject, path: string): readonly string[] {
  if (nameOf(path) === 'go.work') return filesPulledInBy(project, path).filter(isGoModFile);
  if (isGoFile(path) || (isShellFile(path) && !isYamlFile(path))) {
    return [childOf(moduleDirectoryOf(project, path), 'go.mod')];
  }
  const [language] = project.languagesOf(path);
  const isRelative = (other: string): boolean => nameOf(path) === CONFIG_FILE || language?.handles(other) === true;
  return project.list(directoryOf(path)).filter(isRelative).slice(0, MAX_NEIGHBOURS);
}

/** Each dependency that concerns a file, in the root that is furthest behind. */
export function usesAround(state: ServerState, path: string): RootUse[] {
  const { project } = state.analysis;
  const found = (state.reportOf(path)?.findings ?? []).flatMap(({ rule, roots: [root] }) =>
    root && !isOwnRule(rule) ? [{ dependency: rule.upgrade.dependency, root, path }] : [],
  );
  const own = rootsInUse(project, [path]);
  const uses = [...own, ...found, ...(own.length > 0 ? [] : rootsInUse(project, relativesOf(project, path)))];
  return [...groupBy(uses, ({ dependency }) => dependency.id).values()].map(([first]) => first);
}

export function describeChoice(catalog: Catalog, dependencyId: string, version: string): string {
  const next = catalog.nextStop(dependencyId, version);
  return next ? `next upgrade: ${upgradeTitle(next)}` : 'Breakwater knows no later upgrade';
}

/** The `breakwater.yaml` in which to state a root's version, which may not exist yet. */
export function settingsFileFor({ folders, analysis }: ServerState, { dependency, root, path }: RootUse): string {
  const folder = folders.holderOf(path);
  // Each Terraform or Go root has its own version, but a cluster has one release of an operator.
  const isOwn = dependency.ecosystem !== 'kubernetes' && isWithin(root.root, folder ?? root.root);
  const nearest = analysis.project.settingsIn(root.root).path;
  if (nearest !== undefined && (!isOwn || isWithin(nearest, root.root))) return nearest;
  return childOf(isOwn ? root.root : (folder ?? root.root), CONFIG_FILE);
}

function statusOf(state: ServerState, use: RootUse): ModuleStatus {
  const { dependency, root, path } = use;
  const { catalog } = state.analysis.project.settings(path);
  const { versions } = state.analysis.project.settingsIn(root.root);
  const display = (other: string): string => printable(state.folders.display(other));
  const settingsFile = settingsFileFor(state, use);
  const steps = catalog.steps(dependency.id);
  const before = steps[0] && releaseBefore(steps[0].version);
  const isWritten = root.source ?? root.unreadable;
  // The status item shows the version beside this text, so "4.x, from main.tf" becomes "from main.tf".
  const source = describeVersion(root, display).replace(/^\S+, (?=from |but )|^unknown: /, '');
  return {
    dependency: dependency.id,
    title: dependency.title,
    version: root.version,
    source: isWritten ? withoutLinks(printable(source).replaceAll('`', '')) : 'no pin, lock file or setting names it',
    settingsFile: display(settingsFile),
    stated: versions.get(dependency.id)?.place?.path === settingsFile,
    choices: [...(before === undefined ? [] : [before]), ...steps.map(({ version }) => version)].map((version) => ({
      version,
      description: describeChoice(catalog, dependency.id, version),
    })),
  };
}

export function moduleStatus(state: ServerState, { uri }: Params<'breakwater/moduleStatus'>): FileVersions {
  const none = (reason: string): FileVersions => ({ statuses: [], reason: withoutLinks(printable(reason)) });
  const path = state.pathOf(uri);
  if (path === undefined || isUntitled(path)) return none('A version belongs to a folder, so save this file first.');
  const name = state.folders.display(path);
  const { mistake, catalog } = state.analysis.project.settings(path);
  if (mistake) {
    const location = { uri: state.buffers.address(mistake.path), range: wholeLine(mistake.line) };
    const place = `${state.folders.display(mistake.path)}${mistake.line === undefined ? '' : `:${mistake.line}`}`;
    return { ...none(`There is a mistake in ${place}. ${mistake.message}`), mistake: location };
  }
  if (!isHandled(path)) return none(`Breakwater reads no files like ${name}. Open one that it checks.`);
  if (!state.covers(path)) return none(`${name} is ignored or excluded, so it has no version.`);
  const statuses = usesAround(state, path).map((use) => statusOf(state, use));
  if (statuses.length > 0) return { statuses };
  return none(
    `The module of ${name} uses none of these: ${catalog.dependencies.map(({ title }) => title).join(', ')}.`,
  );
}
