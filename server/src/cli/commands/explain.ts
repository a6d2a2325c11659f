import { OWN_RULES } from '../../engine/catalog/own-rules';
import { UsageError } from '../../engine/model/errors';
import type { ManualItem, Upgrade } from '../../engine/model/rule';
import { didYouMean } from '../../engine/text/suggest';
import { explanation, type Medium } from '../../report/explanation';
import { upgradeTitle } from '../../report/labels';
import { count, printable, printableLines } from '../../report/plain-text';
import { stepHeading } from '../../report/rollout-steps';
import { guideText } from '../../workspace/guides';
import { workingCatalog } from '../scope';
import { colour, print } from '../terminal';

const TERMINAL: Medium = {
  inline: printable,
  blocks: printableLines,
  code: printable,
  strong: colour.bold,
  link: (title, address) => printable(address === undefined ? title : `${title} <${address}>`),
};

export async function explain(name: string): Promise<void> {
  const catalog = await workingCatalog();
  const rules = [...catalog.rules, ...OWN_RULES.rules];
  const namesakes = rules.filter((rule) => rule.id === name || rule.name === name);
  const upgrade = catalog.upgrade(name);
  if (upgrade) print([...overview(upgrade), ...additions(upgrade)].join('\n\n'));
  else if (namesakes.length === 1) {
    for (const rule of namesakes) {
      print([explanation(rule, guideText(rule.upgrade), TERMINAL), ...additions(rule.upgrade)].join('\n\n'));
    }
  } else if (namesakes.length > 1) {
    throw new UsageError(`Several rules have that name: ${namesakes.map(({ id }) => id).join(', ')}.`);
  } else {
    const ids = [...rules, ...catalog.upgrades].map(({ id }) => id);
    throw new UsageError(`Unknown rule "${name}".${didYouMean(name, ids) || ' "breakwater rules" lists them.'}`);
  }
}

function list(title: string, items: readonly string[]): string[] {
  return items.length === 0
    ? []
    : [[colour.bold(printable(title)), ...items.map((item) => `- ${printableLines(item)}`)].join('\n')];
}

function overview(upgrade: Upgrade): string[] {
  const { summary, guide, rules, id, proof } = upgrade;
  const items = (all: readonly ManualItem[]): string[] => all.map(({ title, text }) => `${title}: ${text}`);
  return [
    colour.bold(printable(upgradeTitle(upgrade))),
    ...[summary, proof].flatMap((text) => (text ? [printableLines(text)] : [])),
    `Guide: ${TERMINAL.link(guide.title, guide.page)}`,
    `It has ${count(rules.length, 'rule')}: breakwater rules --upgrade ${id}`,
    ...list('Rollout', items(upgrade.rollout.map((step) => ({ ...step, title: stepHeading(step) })))),
    ...list('Check by hand', items(upgrade.manual)),
    ...list('What to expect', items(upgrade.expect)),
  ];
}

function additions(upgrade: Upgrade): string[] {
  return list(`What ${upgradeTitle(upgrade)} adds`, upgrade.additions);
}
