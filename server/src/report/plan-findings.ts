import type { Finding } from '../engine/model/finding';
import { groupBy } from '../engine/model/group-by';
import { reachedVersion, type RootVersion } from '../engine/model/root-version';
import { describeFix, describeVersion, effortOf, type Effort } from './labels';
import { blocks, code, inline, listItem, table } from './markdown';
import { count, listSome } from './plain-text';
import { paragraphs, SHORT_LIST, type Part } from './plan-size';
import type { PlanInput, PlanStep } from './plan-steps';

type Display = PlanInput['display'];

export const EFFORT_TITLES = ['Fix now', 'With the bump', 'To decide'];

const GROUPS: readonly (readonly [title: string, efforts: readonly Effort[]])[] = [
  ['Can be fixed now', ['now']],
  ['Comes with the bump', ['bump']],
  ['Needs a decision', ['review', 'hand']],
];

export function withEffort(findings: readonly Finding[], efforts: readonly Effort[]): Finding[] {
  return findings.filter((finding) => efforts.includes(effortOf(finding)));
}

/** The cells below `EFFORT_TITLES`. */
export function effortCounts(findings: readonly Finding[]): number[] {
  return GROUPS.map(([, efforts]) => withEffort(findings, efforts).length);
}

export function place(path: string, line: number | undefined): string {
  return code(line === undefined ? path : `${path}:${line}`);
}

export function places(findings: readonly Finding[], display: Display, most: number): string {
  return listSome([...new Set(findings.map(({ path, range }) => place(display(path), range.start.line)))], most);
}

export function rootNames(roots: readonly RootVersion[], display: Display, most: number): string {
  return listSome(
    roots
      .map(({ root }) => display(root))
      .sort()
      .map(code),
    most,
  );
}

/** An upgrade's findings by root, or where that is too long, by rule. Those in shared files appear once. */
export function findingsPart(step: PlanStep, input: PlanInput): Part {
  const { findings } = step;
  const { display } = input;
  if (findings.length === 0) return [];
  const rootsOf = ({ roots }: Finding): string =>
    roots
      .map(({ root }) => root)
      .sort()
      .join('\n');
  const groups = [...groupBy(findings, rootsOf)]
    .sort(([a, [first]], [b, [second]]) => first.roots.length - second.roots.length || (a < b ? -1 : 1))
    .map(([, alike]) => alike);
  const byRule = paragraphs('### Findings by rule', ruleTable(findings, display));
  const rows = groups.map((alike) => [rootNames(alike[0].roots, display, 2), ...effortCounts(alike)]);
  const byRoot = (most: number): string => paragraphs(...groups.flatMap((alike) => rootSection(alike, input, most)));
  return [
    ['findings', byRule],
    ['the number of findings in each root', paragraphs(byRule, table(['Roots', ...EFFORT_TITLES], rows))],
    ['the findings of each root', byRoot(SHORT_LIST)],
    ['the rest of long lists', byRoot(Infinity)],
  ];
}

function ruleTable(findings: readonly Finding[], display: Display): string {
  const rows = [...groupBy(findings, ({ rule, impact }) => `${rule.id} ${impact}`).values()].map((alike) => {
    const [{ rule, impact }] = alike;
    return [`${inline(rule.title)} (${code(rule.id)})`, impact, ...effortCounts(alike), places(alike, display, 1)];
  });
  return table(['Rule', 'Impact', ...EFFORT_TITLES, 'At'], rows);
}

function rootSection(findings: readonly [Finding, ...Finding[]], input: PlanInput, most: number): string[] {
  const [{ roots }] = findings;
  const names = rootNames(roots, input.display, SHORT_LIST);
  return [
    roots.length === 1 ? `### Root ${names}` : `### Shared by ${count(roots.length, 'root')}: ${names}`,
    inline(versionSentence(findings[0], input)),
    ...GROUPS.flatMap(([title, efforts]) => {
      const group = withEffort(findings, efforts);
      return group.length === 0 ? [] : [`#### ${title} (${group.length})`, findingList(group, input.display, most)];
    }),
  ];
}

function versionSentence({ roots, rule }: Finding, { selection, display }: PlanInput): string {
  const [root, other] = roots;
  if (!root || other) return `Versions: ${[...new Set(roots.map(({ version }) => version ?? 'unknown'))].join(', ')}.`;
  const earlier = selection.earlier?.versionOf(rule.upgrade.dependency, root.root);
  const former = earlier && reachedVersion(earlier);
  const change = former === undefined || former === reachedVersion(root) ? '' : ` It was ${former}.`;
  return `Version: ${describeVersion(root, display)}.${change}`;
}

/** Findings that say the same share one item. */
export function findingList(findings: readonly Finding[], display: Display, most: number): string {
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
    .map(([item, alike]) => `${item}\n  - At ${places(alike, display, most)}`)
    .join('\n');
}
