import { namesUpgrade } from '../engine/check/goal';
import type { RootUse } from '../engine/check/roots';
import type { RunbookSection } from '../engine/check/pack-code';
import type { Selection } from '../engine/check/selection';
import type { Finding, Skip } from '../engine/model/finding';
import type { Command } from '../engine/model/fix';
import { groupBy } from '../engine/model/group-by';
import { reachedVersion, runsAtLeast } from '../engine/model/root-version';
import type { ManualItem } from '../engine/model/rule';
import { commandLine, describeFix, describeVersion, effortOf, fixCommand, upgradeTitle, type Effort } from './labels';
import { blocks, code, codeBlock, inline, link, listItem } from './markdown';
import { count } from './plain-text';
import { planSteps, type ModulePlan, type PlanInput, type PlanStep } from './plan-steps';

type Display = PlanInput['display'];

const GROUPS: readonly (readonly [title: string, efforts: readonly Effort[]])[] = [
  ['Can be fixed now', ['now']],
  ['Comes with the bump', ['bump']],
  ['Needs a decision', ['review', 'hand']],
];

/** The plan as Markdown for a pull request. `skipped` adds to what the reports say was not checked. */
export function planMarkdown(input: PlanInput, skipped: readonly Skip[] = []): string {
  const { steps, idle } = planSteps(input);
  const { reports, display } = input;
  const skips = [...skipped, ...reports.flatMap((report) => report.skipped)];
  const parts = [
    '# Upgrade plan',
    ...overview(steps, reports.length, skips.length),
    ...steps.flatMap((step, index) => stepSection(step, steps[index + 1], input)),
    ...idleSection(idle, display),
    '## Skipped',
    skips.length === 0 ? 'Nothing was skipped.' : 'These were not fully checked, so the plan may be incomplete.',
    skips
      .map(({ path, range, reason }) => `- ${place(display(path), range?.start.line)}: ${inline(reason)}`)
      .join('\n'),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function place(path: string, line: number | undefined): string {
  return code(line === undefined ? path : `${path}:${line}`);
}

function findingsOf({ modules }: PlanStep): Finding[] {
  return modules.flatMap((module) => module.findings);
}

function withEffort(findings: readonly Finding[], efforts: readonly Effort[]): Finding[] {
  return findings.filter((finding) => efforts.includes(effortOf(finding)));
}

function overview(steps: readonly PlanStep[], files: number, skips: number): string[] {
  const checked = `Breakwater read ${count(files, 'file')}${skips > 0 ? ', and skipped what is listed at the end' : ''}.`;
  if (steps.length === 0) return [`${checked} It found no upgrade to plan in what it checked.`];
  const rows = steps.map((step) => {
    const sizes = GROUPS.map(([, efforts]) => withEffort(findingsOf(step), efforts).length);
    const title = inline(upgradeTitle(step.upgrade).replaceAll('`', ''));
    return `| ${[title, step.modules.length, ...sizes, step.upgrade.manual.length].join(' | ')} |`;
  });
  return [
    `${checked} Take each dependency’s upgrades in the order given. Commands are for you to run; Breakwater runs none.`,
    [
      '| Upgrade | Modules | Fix now | With the bump | To decide | To check by hand |',
      '| --- | --: | --: | --: | --: | --: |',
      ...rows,
    ].join('\n'),
  ];
}

function stepSection(
  step: PlanStep,
  next: PlanStep | undefined,
  { display, selection, within = [] }: PlanInput,
): string[] {
  const { upgrade } = step;
  const { dependency, guide, deployBeforeNext } = upgrade;
  const firstRun = dependency.ecosystem === 'terraform' ? 'in the first `terraform plan`' : 'after the upgrade';
  const goesOn = next?.upgrade.dependency.id === dependency.id;
  return [
    `## ${inline(upgradeTitle(upgrade))} (${code(upgrade.id)})`,
    blocks(upgrade.summary ?? ''),
    guide.page ? `Guide: ${link(guide.title, guide.page)}` : '',
    ...step.modules.flatMap((module) => moduleSection(module, display)),
    ...[...step.runbook, editsRunbook(step, within.map(display), selection)].flatMap((section) =>
      runbookSection(section, display),
    ),
    ...itemSection('Check by hand', 'These cannot be seen in files.', upgrade.manual, '- [ ] '),
    ...itemSection(`What to expect ${firstRun}`, '', upgrade.expect, '- '),
    deployBeforeNext && goesOn
      ? `**Stop here before ${inline(upgradeTitle(next.upgrade))}.** ${blocks(deployBeforeNext)}`
      : '',
  ];
}

function moduleSection({ module, earlier, findings }: ModulePlan, display: Display): string[] {
  const former = earlier && reachedVersion(earlier);
  const change = former === undefined || former === reachedVersion(module) ? '' : ` It was ${former}.`;
  return [
    `### Module ${code(display(module.root))}`,
    inline(
      `Version: ${describeVersion(module, display)}.${change}${findings.length === 0 ? ' Nothing was found in its files.' : ''}`,
    ),
    ...GROUPS.flatMap(([title, efforts]) => {
      const group = withEffort(findings, efforts);
      return group.length === 0 ? [] : [`#### ${title} (${group.length})`, findingList(group, display)];
    }),
  ];
}

/** Findings that say the same share one item. */
function findingList(findings: readonly Finding[], display: Display): string {
  const text = ({ rule, impact, message, fixes, noFix }: Finding): string => {
    const options = fixes.map((fix) => `${fixes.length > 1 ? 'Option' : 'Fix'}: ${inline(describeFix(fix, rule))}`);
    // With a `noFix`, the remedy describes the fix that this finding does not get.
    const byHand = [
      ...(noFix ? [`By hand: ${inline(noFix)}`] : []),
      ...(rule.remedy ? [`${noFix ? 'The usual fix' : 'By hand'}: ${blocks(rule.remedy)}`] : []),
    ];
    const advice = options.length > 0 ? options : byHand;
    return [
      `- **${impact}** ${code(rule.id)}: ${inline(message)}`,
      ...advice.map((line) => listItem('  - ', line)),
    ].join('\n');
  };
  return [...groupBy(findings, text)]
    .map(
      ([item, alike]) =>
        `${item}\n  - At ${alike.map(({ path, range }) => place(display(path), range.start.line)).join(', ')}`,
    )
    .join('\n');
}

/** The order of the edits, with the commands that findings and the bump call for. */
function editsRunbook(step: PlanStep, paths: readonly string[], selection: Selection): RunbookSection {
  const findings = findingsOf(step);
  const { id, version } = step.upgrade;
  const fix = (...flags: string[]): Command[] => [{ line: fixCommand(paths, [id], flags) }];
  const unconstrained = step.modules.some(({ module }) => module.minimum === undefined);
  // Naming the upgrade would also apply the fixes that wait because no version is known.
  const plain = unconstrained && !namesUpgrade(selection, step.upgrade);
  const raised = step.modules.every(({ module }) => runsAtLeast(module, version));
  const has = (...efforts: Effort[]): boolean => withEffort(findings, efforts).length > 0;
  const outside = findings.flatMap(({ commands }) => commands);
  const steps = [
    has('now') && {
      text:
        unconstrained && !plain
          ? 'Apply the safe fixes. Where no version is known, some may be wrong on the one in use, so roll them out with the upgrade.'
          : 'Apply the safe fixes that are valid today.',
      commands: plain ? [{ line: fixCommand(paths, [], []) }] : fix(),
    },
    outside.length > 0 && {
      text: 'Run what the findings above need outside the files, as each one describes.',
      commands: outside,
    },
    (!raised || has('bump')) && { text: 'Raise the pins, with the safe fixes that need it.', commands: fix('--bump') },
    step.afterBump.length > 0 && { text: 'Refresh the lock files.', commands: step.afterBump },
    has('review', 'hand') && {
      text: 'Decide what is left. This shows the edits that `--review` would make.',
      commands: fix('--review', '--diff'),
    },
  ];
  return { title: 'Steps in the repository', steps: steps.filter((entry) => entry !== false) };
}

function runbookSection({ title, text, steps }: RunbookSection, display: Display): string[] {
  if (steps.length === 0 && !text) return [];
  const items = steps.map(({ text: instruction, commands = [] }, index) => {
    const lines = [...new Set(commands.map((command) => commandLine(command, display)))];
    return listItem(`${index + 1}. `, inline(instruction) + (lines.length > 0 ? `\n\n${codeBlock('sh', lines)}` : ''));
  });
  return [`### ${inline(title)}`, inline(text ?? ''), ...items];
}

function itemSection(title: string, introduction: string, items: readonly ManualItem[], marker: string): string[] {
  if (items.length === 0) return [];
  const list = items.map((item) =>
    listItem(marker, `**${inline(item.title.replace(/\.$/, ''))}.** ${blocks(item.text)}`),
  );
  return [`### ${title}`, introduction, list.join('\n')];
}

function idleSection(idle: readonly RootUse[], display: Display): string[] {
  if (idle.length === 0) return [];
  const items = idle.map(
    ({ dependency, root: module }) =>
      `- ${code(display(module.root))}: ${inline(`${dependency.title}, version ${describeVersion(module, display)}`)}`,
  );
  return ['## Modules with nothing to plan', items.join('\n')];
}
