import { Prefilter } from './prefilter';
import type { Dependency, Rule, Upgrade } from './rule';
import { compareVersions } from './version';

/** A compiled pack: plain JSON, in which rules do not yet point back at their upgrade. */
export interface Pack extends Omit<Upgrade, 'rules'> {
  readonly rules: readonly Omit<Rule, 'upgrade'>[];
}

export function linkPack(pack: Pack): Upgrade {
  const rules: Rule[] = [];
  const upgrade: Upgrade = { ...pack, rules };
  for (const rule of pack.rules) rules.push({ ...rule, upgrade });
  return upgrade;
}

/** The upgrades that are known, each dependency's in order. */
export class Catalog {
  readonly upgrades: readonly Upgrade[];
  readonly dependencies: readonly Dependency[];
  private readonly prefilters = new Map<string, Prefilter>();
  private rulesById: Map<string, Rule> | undefined;

  constructor(upgrades: readonly Upgrade[]) {
    this.upgrades = upgrades.toSorted(
      (a, b) =>
        Number(a.dependency.id > b.dependency.id) - Number(a.dependency.id < b.dependency.id) ||
        compareVersions(a.version, b.version),
    );
    this.dependencies = [...new Map(this.upgrades.map(({ dependency }) => [dependency.id, dependency])).values()];
  }

  get rules(): Rule[] {
    return this.upgrades.flatMap((upgrade) => upgrade.rules);
  }

  upgrade(id: string): Upgrade | undefined {
    return this.upgrades.find((upgrade) => upgrade.id === id);
  }

  rule(id: string): Rule | undefined {
    this.rulesById ??= new Map(this.rules.map((rule) => [rule.id, rule]));
    return this.rulesById.get(id);
  }

  steps(dependencyId: string): Upgrade[] {
    return this.upgrades.filter((upgrade) => upgrade.dependency.id === dependencyId);
  }

  /** The first stop at or after a step. The newest step is always one. */
  stopOf(upgrade: Upgrade): Upgrade {
    const steps = this.steps(upgrade.dependency.id);
    return steps.slice(steps.indexOf(upgrade)).find((step) => step.stop) ?? steps.at(-1) ?? upgrade;
  }

  prefilter(language: string): Prefilter {
    let prefilter = this.prefilters.get(language);
    if (!prefilter) {
      prefilter = new Prefilter(this.rules.filter((rule) => rule.language === language));
      this.prefilters.set(language, prefilter);
    }
    return prefilter;
  }
}
