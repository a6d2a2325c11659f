import { Catalog } from '../../../server/src/engine/catalog/catalog';
import { linkPack } from '../../../server/src/engine/catalog/pack';
import { createHost } from '../../../server/src/workspace/host';
import { compilePack } from '../../../server/src/workspace/packs/compile';
import { check, fix, type Files, type RunOptions } from '../../support/memory';

export const BETA_4: RunOptions = { upgrades: ['aso-2.0.0-beta.4'], review: true };

/** A manifest whose `spec` is the given lines. */
export function manifest(type: string, spec: string, name = 'shop'): string {
  const [group, version, kind] = type.split('/');
  return `apiVersion: ${group}.azure.com/${version}\nkind: ${kind}\nmetadata:\n  name: ${name}\nspec:\n${spec}`;
}

export const QUEUE = 'servicebus/v1beta20210101preview/NamespacesQueue';
export const SUBSCRIPTION = 'eventgrid/v1beta20200601/EventSubscription';
export const TOPIC = 'eventgrid/v1beta20200601/Topic';
export const OWNER = '  owner:\n    name: shop\n';

const asFiles = (input: string | Files): Files => (typeof input === 'string' ? { 'a.yaml': input } : input);

export const checked = (input: string | Files, options = BETA_4) => check(asFiles(input), options);

export async function fixedText(text: string, options = BETA_4): Promise<string> {
  return (await fix({ 'a.yaml': text }, options)).files['a.yaml']!;
}

/** Options under which the only pack is one with these rules, for the operator of `example.com`. */
export function withRules(rules: readonly object[], ecosystem = { sources: ['example.com'] }): RunOptions {
  const dependency = { id: 'widgets', title: 'Widgets', ecosystem: 'kubernetes', ...ecosystem };
  const titled = rules.map((rule) => ({ title: 'Widgets: a change', ...rule }));
  const text = JSON.stringify({ format: 2, id: 'widgets-2', dependency, version: '2.0.0', rules: titled });
  const pack = compilePack({ text: () => text, list: () => [] }, '/pack');
  return {
    upgrades: [pack.id],
    review: true,
    host: createHost({ catalog: new Catalog([linkPack(pack)]), code: new Map() }),
  };
}
