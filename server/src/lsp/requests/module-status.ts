import { releaseBefore } from '../../engine/catalog/coverage';
import type { HostedProject } from '../../engine/check/host';
import { rootsInUse, type RootUse } from '../../engine/check/roots';
import { childOf, directoryOf, isWithin } from '../../engine/text/paths';
import { withoutLinks, type ModuleStatus, type Params } from '../../protocol';
import { describeVersion, upgradeTitle } from '../../report/labels';
import { printable } from '../../report/plain-text';
import { CONFIG_FILE } from '../../workspace/config/format';
import { isUntitled } from '../addresses';
import type { Session } from '../session';

const MAX_NEIGHBOURS = 50;

/** A file such as `variables.tf` names no dependency, but its neighbours do. */
export function usesAround(project: HostedProject, path: string): RootUse[] {
  const own = rootsInUse(project, [path]);
  if (own.length > 0) return own;
  const [language] = project.languagesOf(path);
  const neighbours = project.list(directoryOf(path)).filter((other) => language?.handles(other));
  return rootsInUse(project, neighbours.slice(0, MAX_NEIGHBOURS));
}

/** The `breakwater.yaml` in which to state a root's version, which may not exist yet. */
export function settingsFileFor({ folders, analysis }: Session, { dependency, root, path }: RootUse): string {
  const folder = folders.holderOf(path);
  // Each Terraform or Go root has its own version, but a cluster has one release of an operator.
  const isOwn = dependency.ecosystem !== 'kubernetes' && isWithin(root.root, folder ?? root.root);
  const nearest = analysis.project.settingsIn(root.root).path;
  if (nearest !== undefined && (!isOwn || isWithin(nearest, root.root))) return nearest;
  return childOf(isOwn ? root.root : (folder ?? root.root), CONFIG_FILE);
}

function statusOf(session: Session, use: RootUse): ModuleStatus {
  const { dependency, root, path } = use;
  const { catalog } = session.analysis.project.settings(path);
  const { versions } = session.analysis.project.settingsIn(root.root);
  const display = (other: string): string => printable(session.folders.display(other));
  const settingsFile = settingsFileFor(session, use);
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
    choices: [...(before === undefined ? [] : [before]), ...steps.map(({ version }) => version)].map((version) => {
      const next = catalog.nextStop(dependency.id, version);
      const description = next ? `next upgrade: ${upgradeTitle(next)}` : 'the newest that Breakwater knows';
      return { version, description };
    }),
  };
}

export function moduleStatus(session: Session, { uri }: Params<'breakwater/moduleStatus'>): ModuleStatus[] {
  const path = session.documents.pathOf(uri);
  // A file that a mistake in the settings keeps from being checked has a diagnostic that says so.
  if (path === undefined || isUntitled(path) || !session.reportOf(path)) return [];
  return usesAround(session.analysis.project, path).map((use) => statusOf(session, use));
}
