import { compareUpgrades } from '../engine/catalog/catalog';
import { isOwnRule } from '../engine/catalog/own-rules';
import type { HostedProject } from '../engine/check/host';
import { rootKey, rootsInUse, type RootUse } from '../engine/check/roots';
import type { Runbook, RunbookSection } from '../engine/check/pack-code';
import { RootSelection, type Selection } from '../engine/check/selection';
import { goalsFor, planBumps } from '../engine/fix/bump';
import type { FileReport, Finding } from '../engine/model/finding';
import type { Command } from '../engine/model/fix';
import { groupBy } from '../engine/model/group-by';
import type { RootVersion } from '../engine/model/root-version';
import type { Upgrade } from '../engine/model/rule';

export interface PlanInput {
  readonly project: HostedProject;
  readonly selection: Selection;
  /** One for every file that was checked. */
  readonly reports: readonly FileReport[];
  /** The paths that the plan was limited to. Its commands must not reach further. */
  readonly within?: readonly string[];
  /** A path as the reader would type it. */
  readonly display: (path: string) => string;
}

export interface ModulePlan {
  readonly module: RootVersion;
  readonly earlier?: RootVersion;
  readonly findings: readonly Finding[];
}

export interface PlanStep {
  readonly upgrade: Upgrade;
  readonly modules: readonly ModulePlan[];
  /** What refreshes lock files once the pins are raised. */
  readonly afterBump: readonly Command[];
  readonly runbook: readonly RunbookSection[];
}

/** What a plan is about: each upgrade that has findings or lies ahead of a module, and the modules that have none. */
export function planSteps({ project, selection, reports, display }: PlanInput): {
  steps: PlanStep[];
  idle: RootUse[];
} {
  const paths = reports.map(({ path }) => path);
  const findings = reports.flatMap((report) => report.findings).filter(({ rule }) => !isOwnRule(rule));
  const uses = rootsInUse(project, paths);

  const ahead = uses.flatMap((use) => {
    const { catalog } = project.settings(use.path);
    const context = { root: use.root, earlier: selection.earlier?.versionOf(use.dependency, use.root.root) };
    const steps = new RootSelection(selection, context, catalog, use.dependency).steps();
    return steps.map((upgrade) => ({ upgrade, module: use.root, path: use.path, finding: undefined }));
  });
  const found = findings.flatMap((finding) =>
    finding.roots.map((module) => ({ upgrade: finding.rule.upgrade, module, path: finding.path, finding })),
  );

  const steps = [...groupBy([...ahead, ...found], ({ upgrade }) => upgrade.id).values()].map((entries): PlanStep => {
    const [{ upgrade }] = entries;
    const modules = [...groupBy(entries, ({ module }) => module.root).values()]
      .map((inModule): ModulePlan => {
        const [{ module }] = inModule;
        const findings = inModule.flatMap(({ finding }) => finding ?? []);
        return { module, earlier: selection.earlier?.versionOf(upgrade.dependency, module.root), findings };
      })
      .sort((a, b) => (a.module.root < b.module.root ? -1 : 1));
    const bumps = planBumps(
      project,
      goalsFor(project, [...new Set(entries.map(({ path }) => path))], {
        upgrades: [upgrade.id],
        reach: selection.reach,
      }),
    );
    const write = upgrade.runbook ? (project.host.packCode.get(upgrade.runbook) as Runbook) : undefined;
    const runbook = write?.({
      project,
      upgrade,
      findings: modules.flatMap((module) => module.findings),
      paths,
      display,
    });
    return { upgrade, modules, afterBump: bumps.flatMap(({ commands }) => commands), runbook: runbook ?? [] };
  });
  steps.sort((a, b) => compareUpgrades(a.upgrade, b.upgrade));

  const busy = new Set(
    steps.flatMap(({ upgrade, modules }) => modules.map(({ module }) => rootKey(upgrade.dependency, module.root))),
  );
  return { steps, idle: uses.filter(({ dependency, root }) => !busy.has(rootKey(dependency, root.root))) };
}
