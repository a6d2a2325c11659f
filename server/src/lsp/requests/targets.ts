import { compareUpgrades } from '../../engine/catalog/catalog';
import type { HostedProject } from '../../engine/check/host';
import { rootsInUse, type RootUse } from '../../engine/check/roots';
import { groupBy } from '../../engine/model/group-by';
import { hasReached, reachedVersion } from '../../engine/model/root-version';
import type { Upgrade } from '../../engine/model/rule';
import { compareVersions, shortVersion } from '../../engine/model/version';
import type { Params, TargetChoice } from '../../protocol';
import { upgradeTitle } from '../../report/labels';
import { count } from '../../report/plain-text';
import { pathsIn } from '../scope';
import type { Session } from '../session';

/** An upgrade that one root has yet to make. */
interface PendingUpgrade {
  readonly upgrade: Upgrade;
  readonly from: string;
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
    from: root.version ?? 'an unknown version',
    isNext: upgrade === next,
    rollouts: ahead.slice(0, next ? index : 0).flatMap((step) => (step.deployBeforeNext ? step.version : [])),
  }));
}

function toChoice(roots: readonly [PendingUpgrade, ...PendingUpgrade[]]): TargetChoice {
  const [{ upgrade }] = roots;
  const { dependency, target, id } = upgrade;
  const isNext = roots.some((root) => root.isNext);
  const versions = [...new Set(roots.map(({ from }) => from))];
  const from = versions.slice(0, 3).join(', ') + (versions.length > 3 ? ', …' : '');
  const rollouts = [...new Set(roots.flatMap((root) => root.rollouts))].sort(compareVersions);
  const caution = rollouts.length === 0 ? '' : `. Roll out ${rollouts.map(shortVersion).join(', ')} on the way`;
  return {
    target: { dependency: dependency.id, version: target },
    upgrade: id,
    group: isNext ? 'Next' : dependency.title,
    label: upgradeTitle(upgrade),
    description: isNext ? `${id} · the next upgrade` : id,
    detail: `Upgrades ${count(roots.length, 'root')} from ${from} to ${shortVersion(target)}${caution}`,
  };
}

/** Each upgrade that some root has yet to make: the next ones, and then the rest by dependency and in order. */
export async function targets(session: Session, { scope }: Params<'breakwater/targets'>): Promise<TargetChoice[]> {
  const paths = await pathsIn(session, scope);
  const { project } = session.analysis.readAfresh().checker;
  const pending = rootsInUse(project, paths).flatMap((use) => pendingUpgrades(project, use));
  pending.sort((a, b) => Number(b.isNext) - Number(a.isNext) || compareUpgrades(a.upgrade, b.upgrade));
  return [...groupBy(pending, ({ upgrade }) => upgrade.id).values()].map(toChoice);
}
