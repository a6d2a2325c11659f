import { isOwnRule, UPGRADE_BLOCKED } from '../engine/catalog/own-rules';
import { rootKey, type RootUse } from '../engine/check/roots';
import type { Finding } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import { distinctRoots } from '../engine/model/root-version';
import { distinctUnchecked, type Unchecked } from '../engine/model/unchecked';
import { shellQuote } from '../engine/text/shell-words';
import { breakwaterCommand, upgradeTitle } from './labels';
import { blocks, code, inline, listItem, table } from './markdown';
import { count, listSome } from './plain-text';
import { EFFORT_TITLES, effortCounts, findingList, place, rootNames } from './plan-findings';
import { fitParts, paragraphs, PULL_REQUEST_LIMIT, shortOrWhole, type Content, type Part } from './plan-size';
import { buildPlan, type Plan, type PlanInput } from './plan-steps';
import { upgradeParts } from './plan-upgrade';
import { stepHeading } from './rollout-steps';
import { uncheckedGroups } from './unchecked';

/** How many names a line gives of roots that need nothing, and of what is unchecked, unless the plan is in full. */
const NAMED = 8;
const LONGEST_COMMAND = 500;

/** The plan as Markdown for the body of a pull request. */
export function planMarkdown(input: PlanInput): string {
  const plan = buildPlan(input);
  const { steps } = plan;
  const { reports } = input;
  const unchecked = distinctUnchecked(reports.flatMap((report) => report.unchecked));
  const blocked = reports.flatMap(({ findings }) => findings.filter(({ rule }) => rule === UPGRADE_BLOCKED));
  const title = `# Upgrade plan${input.subject === undefined ? '' : ` for ${code(input.subject)}`}`;
  const parts: Part[] = [
    [['headings', paragraphs(title, introduction(plan, reports.length, unchecked))]],
    [['headings', overview(plan)]],
    [['rollout steps', input.lead ?? '']],
    [['rollout steps', dependencyRollout(plan)]],
    shortOrWhole('what is blocked or unchecked', (most) => blockedSection(plan, blocked, input, most)),
    ...steps.flatMap((step, index) => upgradeParts(step, steps[index + 1], input)),
    [['findings', rootsWithoutFindings(plan, input)]],
    [['checks by hand', otherItemsSentence(plan)]],
    [['what is blocked or unchecked', uncheckedSection(unchecked, input)]],
    shortOrWhole('what is blocked or unchecked', (most) => skippedSection(plan, input, most)),
  ];
  return fitParts(parts, input.full ? Infinity : PULL_REQUEST_LIMIT, (cut) => cutNotice(cut, input));
}

function introduction({ steps, skipped }: Plan, files: number, unchecked: readonly Unchecked[]): string {
  const gaps = skipped.length + unchecked.length > 0 ? ' What it could not check is listed at the end.' : '';
  const outlook =
    steps.length === 0
      ? 'It found no upgrade to plan in what it checked.'
      : 'Take each dependency’s upgrades in the order given. Commands are for you to run; Breakwater runs none.';
  return `Breakwater read ${count(files, 'file')}.${gaps} ${outlook}`;
}

function overview({ steps }: Plan): string {
  const rows = steps
    .filter(({ roots }) => roots.length > 0)
    .map(({ upgrade, roots, findings, rollout, manual }) => [
      inline(upgradeTitle(upgrade).replaceAll('`', '')),
      ...[roots.length, ...effortCounts(findings), rollout.length, manual.length],
    ]);
  return rows.length === 0
    ? ''
    : table(['Upgrade', 'Roots', ...EFFORT_TITLES, 'Rollout steps', 'To check by hand'], rows);
}

function dependencyRollout({ rollout }: Plan): string {
  return paragraphs(
    ...rollout.map(
      ({ dependency, step }) =>
        `**${inline(stepHeading(step, `the bump of ${dependency.title}`))}.** ${blocks(step.text)}`,
    ),
  );
}

function blockedSection({ steps }: Plan, blocked: readonly Finding[], { display }: PlanInput, most: number): string {
  const held = steps.flatMap(({ bumps }) =>
    bumps.flatMap(({ root, obstacle }) => (obstacle ? { root, obstacle } : [])),
  );
  const pins = [...groupBy(held, ({ obstacle }) => obstacle)].map(([obstacle, alike]) => {
    const roots = distinctRoots(alike.map(({ root }) => root));
    return `- The pins of ${rootNames(roots, display, most)} cannot be raised. ${inline(obstacle)}`;
  });
  const messages = [...groupBy(blocked, ({ message }) => message).values()];
  const items = [...messages.map((alike) => findingList(alike, display, most)), ...pins];
  return items.length === 0 ? '' : paragraphs('## In the way of the upgrade', someItems(items, most));
}

/** One line for each dependency and outlook. A root with a gap in what was checked is never called clean. */
function rootsWithoutFindings({ steps, uses, skipped }: Plan, { project, reports, display, full }: PlanInput): string {
  const findings = reports.flatMap((report) => report.findings);
  const withFindings = new Set(
    findings.flatMap(({ rule, roots }) =>
      roots.map(({ root }) => (isOwnRule(rule) ? root : rootKey(rule.upgrade.dependency, root))),
    ),
  );
  const inPlan = new Set(
    steps.flatMap(({ upgrade, roots, fixed }) =>
      [...roots, ...fixed.flatMap((finding) => finding.roots)].map(({ root }) => rootKey(upgrade.dependency, root)),
    ),
  );
  const gaps = [...skipped, ...reports.filter(({ unchecked }) => unchecked.length > 0)];
  const withGaps = new Set(
    gaps.flatMap(({ path }) => project.ecosystemsOf(path).flatMap((ecosystem) => ecosystem.rootsOf(project, path))),
  );
  const outlook = ({ dependency, root: { root } }: RootUse): string => {
    const words = inPlan.has(rootKey(dependency, root)) ? 'nothing to fix' : 'no upgrade to plan';
    return `${inline(dependency.title)}, ${withGaps.has(root) ? 'not fully checked' : words}`;
  };
  const rest = uses.filter(
    ({ dependency, root: { root } }) => !withFindings.has(root) && !withFindings.has(rootKey(dependency, root)),
  );
  const lines = [...groupBy(rest, outlook)].map(([words, alike]) => {
    const roots = alike.map(({ root }) => root);
    return `- ${words} (${roots.length}): ${rootNames(roots, display, full ? Infinity : NAMED)}`;
  });
  return lines.length === 0 ? '' : paragraphs('## Roots without findings', lines.sort().join('\n'));
}

/** What could not be checked may hold what the other items are about, so the way to them is given. */
function otherItemsSentence({ steps }: Plan): string {
  const total = steps.reduce((sum, { otherItems }) => sum + otherItems, 0);
  if (total === 0) return '';
  return `These upgrades have ${count(total, 'more item')} to check or expect, about things that these files do not name. \`breakwater explain UPGRADE\` lists them all.`;
}

function uncheckedSection(unchecked: readonly Unchecked[], { display, full }: PlanInput): string {
  const lines = uncheckedGroups(unchecked).map(({ label, subjects, entries }) => {
    if (!full) return `- ${label}: ${listSome(subjects.map(code), NAMED)}`;
    const details = entries.map(
      ({ subject, path, line, reason }) => `- ${code(subject)} at ${place(display(path), line)}: ${inline(reason)}`,
    );
    return listItem('- ', [label, ...details].join('\n'));
  });
  const more = full ? '' : ' Add `--full` for each place and reason.';
  return lines.length === 0
    ? ''
    : paragraphs('## Not checked', `These may hold breaks that the plan does not show.${more}`, lines.join('\n'));
}

function skippedSection({ skipped }: Plan, { display }: PlanInput, most: number): string {
  if (skipped.length === 0) return '';
  const items = skipped.map(
    ({ path, range, reason }) => `- ${place(display(path), range?.start.line)}: ${inline(reason)}`,
  );
  return paragraphs(
    '## Skipped',
    'These were not fully checked, so the plan may be incomplete.',
    someItems(items, most),
  );
}

function someItems(items: readonly string[], most: number): string {
  return [...items.slice(0, most), ...(items.length > most ? [`- And ${items.length - most} more.`] : [])].join('\n');
}

function cutNotice(cut: readonly Content[], { selection, within = [], since, display }: PlanInput): string {
  const command = breakwaterCommand('plan', within.map(display), selection.upgrades ?? [], [
    ...Object.entries(selection.to ?? {}).map(([id, version]) => `--to ${id}=${version}`),
    ...(since === undefined ? [] : [`--since ${shellQuote(since)}`]),
    '--full',
  ]);
  const way = command.length > LONGEST_COMMAND ? 'the same command with `--full`' : code(command);
  return `**This plan was cut to fit a pull request.** Left out, in whole or in part: ${cut.join('; ')}. For all of it, run ${way}.`;
}
