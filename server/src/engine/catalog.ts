import { groupBy } from './group-by';
import { gatesOf, Prefilter } from './prefilter';
import type { Dependency, Rule, Upgrade } from './rule';
import { compareVersions } from './version';

/** A compiled pack: plain JSON, in which rules do not yet point back at their upgrade. */
export interface Pack extends Omit<Upgrade, 'rules' | 'gates'> {
  readonly rules: readonly Omit<Rule, 'upgrade'>[];
}

const BODY = ['rules', 'manual', 'expect', 'additions'] as const;

/** The bulk of a pack, which most runs need for only a few packs. */
export type PackBody = Pick<Pack, (typeof BODY)[number]>;
export type PackHead = Omit<Upgrade, keyof PackBody>;

export function splitPack(pack: Pack): { head: PackHead; body: PackBody } {
  const { rules, manual, expect, additions, ...rest } = pack;
  return { head: { ...rest, gates: gatesOf(pack) }, body: { rules, manual, expect, additions } };
}

/** An upgrade whose body is read when something first asks for a part of it. */
export function linkLazily(head: PackHead, read: () => PackBody): Upgrade {
  const upgrade = { ...head } as Upgrade;
  let linked: Pick<Upgrade, keyof PackBody> | undefined;
  const link = (body: PackBody): NonNullable<typeof linked> => ({
    ...body,
    rules: body.rules.map((rule) => ({ ...rule, upgrade })),
  });
  for (const key of BODY)
    Object.defineProperty(upgrade, key, { enumerable: true, get: () => (linked ??= link(read()))[key] });
  return upgrade;
}

export function linkPack(pack: Pack): Upgrade {
  const { head, body } = splitPack(pack);
  return linkLazily(head, () => body);
}

/** By dependency, and then in the order in which they are taken. */
export function compareUpgrades(a: Upgrade, b: Upgrade): number {
  const [left, right] = [a.dependency.id, b.dependency.id];
  return Number(left > right) - Number(left < right) || compareVersions(a.version, b.version);
}

/** The upgrades that are known, each dependency's in order. */
export class Catalog {
  readonly upgrades: readonly Upgrade[];
  readonly dependencies: readonly Dependency[];
  private readonly byDependency: ReadonlyMap<string, readonly Upgrade[]>;
  private readonly prefilters = new Map<string, Prefilter>();

  constructor(upgrades: readonly Upgrade[]) {
    this.upgrades = upgrades.toSorted(compareUpgrades);
    this.byDependency = groupBy(this.upgrades, ({ dependency }) => dependency.id);
    this.dependencies = [...new Map(this.upgrades.map(({ dependency }) => [dependency.id, dependency])).values()];
  }

  get rules(): Rule[] {
    return this.upgrades.flatMap((upgrade) => upgrade.rules);
  }

  upgrade(id: string): Upgrade | undefined {
    return this.upgrades.find((upgrade) => upgrade.id === id);
  }

  rule(id: string): Rule | undefined {
    return this.upgrade(id.slice(0, id.indexOf('/')))?.rules.find((rule) => rule.id === id);
  }

  steps(dependencyId: string): readonly Upgrade[] {
    return this.byDependency.get(dependencyId) ?? [];
  }

  /** The first stop at or after a step. The newest step is always one. */
  stopOf(upgrade: Upgrade): Upgrade {
    const steps = this.steps(upgrade.dependency.id);
    const position = steps.indexOf(upgrade);
    return steps.find((step, index) => index >= position && step.stop) ?? steps.at(-1) ?? upgrade;
  }

  prefilter(language: string): Prefilter {
    let prefilter = this.prefilters.get(language);
    if (!prefilter) {
      prefilter = new Prefilter(this.upgrades, language);
      this.prefilters.set(language, prefilter);
    }
    return prefilter;
  }
}
