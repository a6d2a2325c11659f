import { isOwnRule } from '../engine/catalog/own-rules';
import type { History } from '../engine/check/selection';
import type { Finding } from '../engine/model/finding';
import { fullMessage, type Rule } from '../engine/model/rule';
import { commandLine, describeFix, IMPACT_MEANINGS, upgradeTitle } from './labels';
import { blocks, code, codeBlock, indent, inline, link } from './markdown';
import { locate } from './passage';
import { findingRollout, stepHeading } from './rollout-steps';
import { describeRoots, isShared, listRoots, rootsInTheWay } from './roots';

/** How an explanation is written down: as Markdown for a hover, or as plain text for a terminal. */
export interface Medium {
  readonly inline: (text: string) => string;
  readonly blocks: (text: string) => string;
  readonly strong: (text: string) => string;
  readonly code: (text: string) => string;
  readonly link: (title: string, address: string | undefined) => string;
}

export const MARKDOWN: Medium = { inline, blocks, code, link, strong: (text) => `**${text}**` };

/** Upstream's words with their source, or why there are none. */
function quotation({ guide: locator, upgrade }: Rule, guideText: string | undefined, medium: Medium): string[] {
  const { title, page } = (locator !== 'omitted' && locator?.excerpt) || upgrade.guide;
  const source = medium.link(title, page);
  if (locator === undefined) return page ? [`Read more: ${source}`] : [];
  if (locator === 'omitted') return [`The guide omits this change: ${source}`];
  const { text, heading } = locator.excerpt ?? locate(guideText ?? '', locator) ?? {};
  if (text === undefined) return [`The quote is missing from this build. Read it at its source: ${source}`];
  const section = heading === undefined || text.startsWith('#') ? '' : `, under “${medium.inline(heading)}”`;
  return [indent(`${medium.blocks(text)}\n\n— ${source}${section}`, '> ')];
}

/** A rule, or one finding of it: summary and impact, the quote, our correction, and the fix. `lead` comes above the quote. */
export function explanation(
  rule: Rule,
  guideText: string | undefined,
  medium: Medium,
  finding?: Finding,
  lead: readonly string[] = [],
): string {
  const impact = finding?.impact ?? rule.impact;
  const upgrade = isOwnRule(rule) ? [] : [medium.inline(upgradeTitle(rule.upgrade))];
  const parts = [
    medium.inline(finding?.message ?? fullMessage(rule)),
    [`${medium.strong(impact)}: ${IMPACT_MEANINGS[impact]}`, ...upgrade, medium.code(rule.id)].join(' · '),
    ...lead,
    ...(rule.details ? [medium.blocks(rule.details)] : []),
    ...quotation(rule, guideText, medium),
    ...(rule.correction ? [`${medium.strong('Correction:')} ${medium.blocks(rule.correction)}`] : []),
  ];

  const fixes = finding?.fixes.map((fix) => `- ${medium.inline(describeFix(fix, rule))}`) ?? [];
  if (rule.remedy) parts.push(`${medium.strong('Fix:')} ${medium.blocks(rule.remedy)}`);
  else if (fixes.length > 0) parts.push(medium.strong('Fix:'));
  if (fixes.length > 0) parts.push(fixes.join('\n'));
  if (finding?.noFix) parts.push(`${medium.strong('No automatic fix here:')} ${medium.inline(finding.noFix)}`);
  return parts.join('\n\n');
}

/** A finding's hover. `display` shortens a path, as for the directory that a command runs in. */
export function hoverMarkdown(
  finding: Finding,
  guideText: string | undefined,
  display: (path: string) => string,
  history?: History,
  lead: readonly string[] = [],
): string {
  const commands = finding.commands.map((command) => commandLine(command, display));
  const waitsFor = rootsInTheWay(finding);
  return [
    explanation(finding.rule, guideText, MARKDOWN, finding, lead),
    ...(isShared(finding) ? [inline(`Deployed from ${describeRoots(finding.roots, display)}.`)] : []),
    ...(waitsFor.length > 0 ? [inline(`The fix waits for ${listRoots(waitsFor, display)}.`)] : []),
    ...findingRollout(finding, history).map((step) => `**${inline(stepHeading(step))}.** ${blocks(step.text)}`),
    ...(commands.length > 0 ? ['Run these yourself:', codeBlock('sh', commands)] : []),
  ].join('\n\n');
}
