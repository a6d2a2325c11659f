import { modulesInUse } from '../../engine/check/modules';
import { reachedVersion } from '../../engine/model/module-version';
import type { Upgrade } from '../../engine/model/rule';
import { atLeast, compareVersions, shortVersion } from '../../engine/model/version';
import type { Params, TargetChoice } from '../../protocol';
import { upgradeTitle } from '../../report/labels';
import { count } from '../../report/plain-text';
import { pathsIn } from '../scope';
import type { Session } from '../session';

interface Behind {
  readonly upgrade: Upgrade;
  readonly versions: Set<string>;
  /** The earlier steps that some module must deploy before it takes this one. */
  readonly stopovers: Set<Upgrade>;
  modules: number;
  isNext: boolean;
}

function toChoice({ upgrade, versions, stopovers, modules, isNext }: Behind): TargetChoice {
  const { dependency, target, id } = upgrade;
  const from = [...versions].slice(0, 3).join(', ') + (versions.size > 3 ? ', …' : '');
  const stops = [...stopovers].map(({ version }) => version).sort(compareVersions);
  const caution = stops.length === 0 ? '' : `. Roll out ${stops.map(shortVersion).join(', ')} on the way`;
  return {
    target: { dependency: dependency.id, version: target },
    upgrade: id,
    group: isNext ? 'Next' : dependency.title,
    label: upgradeTitle(upgrade),
    description: isNext ? `${id} · the next upgrade` : id,
    detail: `Takes ${count(modules, 'module')} from ${from} to ${shortVersion(target)}${caution}`,
  };
}

/** Each upgrade that some module has yet to make: the next ones, and then the rest by dependency and in order. */
export async function targets(session: Session, { scope }: Params<'breakwater/targets'>): Promise<TargetChoice[]> {
  const paths = await pathsIn(session, scope);
  const { project } = session.analysis.moment().checker;
  const steps = new Map<string, Behind>();
  for (const { dependency, module, path } of modulesInUse(project, paths)) {
    const { catalog } = project.settings(path);
    const version = reachedVersion(module);
    const next = version === undefined ? undefined : catalog.nextStop(dependency.id, version);
    const stopovers: Upgrade[] = [];
    for (const upgrade of catalog.steps(dependency.id)) {
      if (version !== undefined && atLeast(version, upgrade.version)) continue;
      const step = steps.get(upgrade.id) ?? {
        upgrade,
        versions: new Set(),
        stopovers: new Set(),
        modules: 0,
        isNext: false,
      };
      steps.set(upgrade.id, step);
      step.versions.add(module.version ?? 'an unknown version');
      step.modules++;
      step.isNext ||= upgrade === next;
      for (const stopover of stopovers) step.stopovers.add(stopover);
      if (upgrade.deployBeforeNext && version !== undefined) stopovers.push(upgrade);
    }
  }
  return [...steps.values()]
    .sort(
      (a, b) =>
        Number(b.isNext) - Number(a.isNext) ||
        a.upgrade.dependency.title.localeCompare(b.upgrade.dependency.title) ||
        compareVersions(a.upgrade.version, b.upgrade.version),
    )
    .map(toChoice);
}
