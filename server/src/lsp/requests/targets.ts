import { compareUpgrades } from '../../engine/catalog/catalog';
import type { HostedProject } from '../../engine/check/host';
import { rootsInUse, type RootUse } from '../../engine/check/roots';
import { groupBy } from '../../engine/model/group-by';
import { hasReached, reachedVersion } from '../../engine/model/root-version';
import type { Upgrade } from '../../engine/model/rule';
import { compareVersions, shortVersion } from '../../engine/model/version';
import type { Params, TargetChoice } from '../../protocol';
import { upgradeTitle, versionLabel } from '../../report/labels';
import { count } from '../../report/plain-text';
import { filesIn, rootsOf } from '../scope';
import type { ServerState } from '../server-state';

/** An upgrade that one root has yet to make. */
interface PendingUpgrade {
  readonly upgrade: Upgrade;
  readonly from: string | undefined;
  readonly isNext: boolean;
  /** The releases that the root must roll out before it makes this upgrade. */
  readonly rollouts: readonly string[];
}

function pendingUpgrades(project: HostedProject, { dependency, root, path }: RootUse): PendingUpgrade[] {
  const { catalog } = project.settings(path);
  const version = reachedVersion(root);
  const next = version === undefined ? undefined : catalog.nextStop(dependency.id, version);
  const ahead = catalog.steps(dependency.id).filter((upgrade) => !hasReached(root, upgrade.version));
  return ahead.map((upgrade, index) => ({
    upgrade,
    from: root.version === undefined ? undefined : versionLabel(root),
    isNext: upgrade === next,
    rollouts: ahead.slice(0, next ? index : 0).flatMap((step) => (step.deployBeforeNext ? step.version : [])),
  }));
}

function toChoice(roots: readonly [PendingUpgrade, ...PendingUpgrade[]]): TargetChoice {
  const [{ upgrade }] = roots;
  const { dependency, target, id } = upgrade;
  const isNext = roots.some((root) => root.isNext);
  const [version, ...others] = new Set(roots.map(({ from }) => from));
  const from = version === undefined || others.length > 0 ? '' : ` from ${version}`;
  const rollouts = [...new Set(roots.flatMap((root) => root.rollouts))].sort(compareVersions);
  const caution = rollouts.length === 0 ? '' : `. Roll out ${rollouts.map(shortVersion).join(', ')} on the way`;
  return {
    target: { dependency: dependency.id, version: target },
    upgrade: id,
    group: isNext ? 'Next' : dependency.title,
    label: upgradeTitle(upgrade),
    description: isNext ? 'the next upgrade' : '',
    detail: `Upgrades ${count(roots.length, 'root')}${from} to ${shortVersion(target)}${caution}`,
  };
}

/** Each upgrade that some root has yet to make: the next ones, and then the rest by dependency and in order. */
export function targets(state: ServerState, { scope }: Params<'breakwater/targets'>): TargetChoice[] {
  const { project } = state.analysis.readAfresh().checker;
  const roots = rootsOf(state, scope);
  const pending = rootsInUse(project, filesIn(state, project, scope), ({ id }) => id === (scope.dependency ?? id))
    .filter(({ root }) => roots?.has(root.root) ?? true)
    .flatMap((use) => pendingUpgrades(project, use));
  pending.sort((a, b) => Number(b.isNext) - Number(a.isNext) || compareUpgrades(a.upgrade, b.upgrade));
  return [...groupBy(pending, ({ upgrade }) => upgrade.id).values()].map(toChoice);
}
