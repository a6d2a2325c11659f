import type { Catalog } from '../../server/src/engine/catalog/catalog';
import { releaseNeeded } from '../../server/src/engine/check/offer';
import type { OfferedFix } from '../../server/src/engine/model/finding';
import { fullMessage, type ManualItem, type Rule, type Upgrade } from '../../server/src/engine/model/rule';
import { shortVersion } from '../../server/src/engine/model/version';
import { upgradeTitle } from '../../server/src/report/labels';
import { blocks, code, codeBlock, inline, link } from '../../server/src/report/markdown';
import { count } from '../../server/src/report/plain-text';
import { examplesOf, type Example } from './examples';

const NOTICE = '<!-- Generated from rules/ and test/fixtures/ by `npm run docs`. -->';

function page(parts: readonly (string | undefined)[]): string {
  return `${[NOTICE, ...parts]
    .filter(Boolean)
    .join('\n\n')
    .replace(/[ \t]+$/gm, '')}\n`;
}

export function indexPage(catalog: Catalog): string {
  const rows = catalog.upgrades.map((upgrade) => {
    const { id, target, rules, manual } = upgrade;
    const stop = catalog.stopOf(upgrade) === upgrade ? 'yes' : '';
    return `| [${code(id)}](${id}.md) | ${inline(upgradeTitle(upgrade))} | ${target} | ${stop} | ${rules.length} | ${manual.length} |`;
  });
  return page([
    '# Upgrades',
    'Without a flag, a module sees every step up to its next stop. See [versions](../versions.md).',
    [
      '| Id | Upgrade | `--bump` aims at | Stop | Rules | Checks by hand |',
      '| --- | --- | --- | --- | --: | --: |',
      ...rows,
    ].join('\n'),
  ]);
}

export async function upgradePage(upgrade: Upgrade): Promise<string> {
  const { id, guide, rules, summary, proof, deployBeforeNext, additions } = upgrade;
  const examples = await examplesOf(id);
  const omitted = rules.filter((rule) => rule.guide === 'omitted').length;
  return page([
    `# ${inline(upgradeTitle(upgrade))}`,
    summary && blocks(summary),
    codeBlock('sh', [
      `breakwater check --upgrade ${id}`,
      `breakwater fix --upgrade ${id} --bump   # aims at ${upgrade.target}`,
    ]),
    [
      `- **Guide:** ${link(guide.title, guide.page)}`,
      `- **Size:** ${count(rules.length, 'rule')}${omitted > 0 ? `, ${omitted} for changes that the guide omits` : ''}`,
      proof && `- **Proof:** ${inline(proof)}`,
      deployBeforeNext && `- **Roll this release out before the next:** ${inline(deployBeforeNext)}`,
    ]
      .filter(Boolean)
      .join('\n'),
    ...items('Check by hand', upgrade.manual),
    ...items('What to expect', upgrade.expect),
    ...(additions.length > 0
      ? ['## What it adds', additions.map((addition) => `- ${inline(addition)}`).join('\n')]
      : []),
    ...(rules.length > 0
      ? [
          '## Rules',
          'In the examples, `-` is before the fix and `+` after it. `!` marks a finding that has no automatic fix.',
        ]
      : []),
    ...rules.flatMap((rule) => ruleSection(rule, examples.get(rule.id))),
  ]);
}

function guideRemarks({ guide, correction }: Pick<ManualItem, 'guide' | 'correction'>): string | undefined {
  if (correction) return `**The guide needs a correction:** ${blocks(correction)}`;
  return guide === 'omitted' ? 'The guide omits this change.' : undefined;
}

function items(title: string, all: readonly ManualItem[]): (string | undefined)[] {
  if (all.length === 0) return [];
  return [
    `## ${title}`,
    ...all.flatMap((item) => [
      `**${inline(item.title.replace(/\.$/, ''))}.** ${blocks(item.text)}`,
      guideRemarks(item),
    ]),
  ];
}

function ruleSection(rule: Rule, example: Example | undefined): (string | undefined)[] {
  const { upgrade, since, anyVersion, notJudged } = rule;
  const window = anyVersion ? ', on any version' : since === upgrade.version ? '' : `, from ${shortVersion(since)}`;
  const fixes = example?.finding.fixes ?? [];
  return [
    `### ${rule.name}`,
    `**${rule.impact}${window}.** ${inline(fullMessage(rule))}`,
    rule.details && blocks(rule.details),
    guideRemarks(rule),
    rule.proof && `**Proof:** ${blocks(rule.proof)}`,
    notJudged &&
      `**No real tool judges what the safe fix does.** ${inline(notJudged.reason)} Read instead: ${inline(notJudged.source)}`,
    example &&
      codeBlock(
        'diff',
        example.lines.map((line) => line.replace(/\r$/, '')),
      ),
    rule.remedy && blocks(rule.remedy),
    fixes.length === 0
      ? 'No automatic fix.'
      : fixes.map((fix) => `- ${inline(fix.title)}: ${safety(fix, rule)}`).join('\n'),
  ];
}

function safety(fix: OfferedFix, rule: Rule): string {
  let level = fix.safety === 'safe' ? 'safe' : 'needs review';
  if (fix.needsInput) level = 'a snippet to fill in, in the editor';
  else if (fix.restoresDefault && fix.safety === 'safe') level = 'safe before the upgrade, otherwise needs review';
  const limited = fix.validFrom !== undefined || fix.onlyWithBump;
  return limited
    ? `${level}; valid from ${rule.upgrade.dependency.noun} ${shortVersion(releaseNeeded(fix, rule))}`
    : level;
}
