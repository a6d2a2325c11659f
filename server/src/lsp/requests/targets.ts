import { settle } from '../../engine/lazy';
import { modulesInUse, reached } from '../../engine/modules';
import type { Upgrade } from '../../engine/rule';
import { nextStop } from '../../engine/selection';
import { atLeast, compareVersions, shortVersion } from '../../engine/version';
import type { Params, TargetChoice } from '../../protocol';
import { upgradeTitle } from '../../report/labels';
import { count } from '../../report/plain-text';
import { pathsIn } from '../scope';
import type { Session } from '../session';

interface Behind {
  readonly upgrade: Upgrade;
  readonly versions: Set<string>;
  modules: number;
  isNext: boolean;
}

function toChoice({ upgrade, versions, modules, isNext }: Behind): TargetChoice {
  const { dependency, target, id } = upgrade;
  const from = [...versions].slice(0, 3).join(', ') + (versions.size > 3 ? ', …' : '');
  return {
    target: { dependency: dependency.id, version: target },
    upgrade: id,
    group: dependency.title,
    label: upgradeTitle(upgrade),
    description: isNext ? `${id} · the next upgrade` : id,
    detail: `Takes ${count(modules, 'module')} from ${from} to ${shortVersion(target)}`,
  };
}

/** Each upgrade that some module has yet to make, by dependency and then in order. */
export async function targets(session: Session, { scope }: Params<'breakwater/targets'>): Promise<TargetChoice[]> {
  const paths = await pathsIn(session, scope);
  const { project } = session.analysis.moment().checker;
  const steps = new Map<string, Behind>();
  for (const { dependency, module, path } of await settle(() => modulesInUse(project, paths))) {
    const { catalog } = project.settings(path);
    const version = reached(module);
    const next = version === undefined ? undefined : nextStop(catalog, dependency.id, version);
    for (const upgrade of catalog.steps(dependency.id)) {
      if (version !== undefined && atLeast(version, upgrade.version)) continue;
      const step = steps.get(upgrade.id) ?? { upgrade, versions: new Set(), modules: 0, isNext: false };
      steps.set(upgrade.id, step);
      step.versions.add(module.version ?? 'an unknown version');
      step.modules++;
      step.isNext ||= upgrade === next;
    }
  }
  return [...steps.values()]
    .sort(
      ({ upgrade: a }, { upgrade: b }) =>
        a.dependency.title.localeCompare(b.dependency.title) || compareVersions(a.version, b.version),
    )
    .map(toChoice);
}
