import type { Catalog } from '../../engine/catalog';
import type { Upgrade } from '../../engine/rule';
import { validateSelection } from '../../engine/selection';
import { upgradeTitle } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { Arguments } from '../arguments';
import type { Status } from '../run';
import { workingCatalog } from '../scope';
import { colour, print } from '../terminal';

export async function rules(words: readonly string[]): Promise<Status> {
  const args = new Arguments('rules', words, { format: 'value', upgrade: 'value' } as const);
  args.refusePositionals();
  const format = args.choice('format', ['text', 'json'], 'text');
  const catalog = await workingCatalog();
  const named = args.all('upgrade');
  validateSelection({ upgrades: named }, [catalog]);
  const upgrades = catalog.upgrades.filter(({ id }) => named.length === 0 || named.includes(id));
  print(format === 'json' ? json(upgrades, catalog) : upgrades.map(text).join('\n\n'));
  return 0;
}

function text(upgrade: Upgrade): string {
  const heading = colour.bold(
    printable(`${upgrade.id}: ${upgradeTitle(upgrade)}, ${count(upgrade.rules.length, 'rule')}`),
  );
  const lines = upgrade.rules.map(
    ({ id, impact, message }) => `  ${impact.padEnd(6)}  ${id}  ${colour.dim(printable(message))}`,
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
      upgrade.rules.map(({ id, impact, language, since, until, message, labels, guide }) => ({
        id,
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
