import type { Catalog } from '../../engine/catalog/catalog';
import { validateSelection } from '../../engine/check/goal';
import type { Upgrade } from '../../engine/model/rule';
import { upgradeTitle } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { workingCatalog } from '../scope';
import { colour, print } from '../terminal';

export interface RulesFlags {
  readonly upgrade?: readonly string[];
  readonly format: 'text' | 'json';
}

export async function rules({ upgrade: named = [], format }: RulesFlags): Promise<void> {
  const catalog = await workingCatalog();
  validateSelection({ upgrades: named }, [catalog]);
  const upgrades = catalog.upgrades.filter(({ id }) => named.length === 0 || named.includes(id));
  print(format === 'json' ? json(upgrades, catalog) : upgrades.map(text).join('\n\n'));
}

function text(upgrade: Upgrade): string {
  const heading = colour.bold(
    printable(`${upgrade.id}: ${upgradeTitle(upgrade)}, ${count(upgrade.rules.length, 'rule')}`),
  );
  const lines = upgrade.rules.map(
    ({ id, impact, title }) => `  ${impact.padEnd(6)}  ${id}  ${colour.dim(printable(title))}`,
  );
  return [heading, ...lines].join('\n');
}

/** Programs rely on these fields. Add to them, but never rename or remove one. */
function json(upgrades: readonly Upgrade[], catalog: Catalog): string {
  const report = {
    version: 1,
    upgrades: upgrades.map((upgrade) => ({
      id: upgrade.id,
      title: upgradeTitle(upgrade),
      dependency: upgrade.dependency.id,
      version: upgrade.version,
      target: upgrade.target,
      stop: catalog.stopOf(upgrade) === upgrade,
      guide: upgrade.guide.page ?? null,
    })),
    rules: upgrades.flatMap((upgrade) =>
      upgrade.rules.map(({ id, title, impact, language, since, until, message, labels, guide }) => ({
        id,
        title,
        upgrade: upgrade.id,
        impact,
        language,
        since,
        until: until ?? null,
        message,
        labels,
        omittedByGuide: guide === 'omitted',
      })),
    ),
  };
  return JSON.stringify(report, null, 2);
}
