import type * as z from 'zod/mini';
import { Catalog, linkPack } from '../../engine/catalog';
import { ownInput } from '../../engine/errors';
import { Lazy } from '../../engine/lazy';
import { OWN_RULES } from '../../engine/own-rules';
import { childOf, directoryOf } from '../../engine/paths';
import type { Settings, StatedVersion } from '../../engine/settings';
import { didYouMean } from '../../engine/suggest';
import { isVersion } from '../../engine/version';
import { enginePath } from '../native-paths';
import type { PackFiles } from '../packs/compile';
import { YamlInput } from '../yaml-input';
import { configFile } from './format';

const packCompiler = new Lazy(() => import('../packs/compile'));

export interface Config {
  readonly input: YamlInput;
  readonly data: z.output<typeof configFile>;
  readonly exclude: readonly string[];
}

export function readConfig(path: string, text: string): Config {
  const input = new YamlInput(path, text);
  const data = input.validate(configFile, input.data ?? {});
  return { input, data, exclude: data.exclude ?? [] };
}

/** Lays one `breakwater.yaml` over what it inherits, and loads its packs. */
export function settingsFrom(config: Config, base: Settings, files: PackFiles): Settings {
  const { input, data } = config;
  const catalog = catalogFrom(config, base.catalog, files);

  const versions = new Map<string, StatedVersion>(base.versions);
  const dependencies = catalog.dependencies.map(({ id }) => id);
  for (const id of Object.keys(data.versions ?? {})) {
    const place = ['versions', id];
    if (!dependencies.includes(id)) {
      throw input.error(
        place,
        `Unknown dependency "${id}".${didYouMean(id, dependencies) || ` Use ${dependencies.join(', ')}.`}`,
      );
    }
    const written = input.scalar(place);
    if (!written || !isVersion(written.text)) throw input.error(place, `Expected a version of ${id}, such as 1.2.3.`);
    versions.set(id, { version: written.text, place: { path: input.path, start: written.start, end: written.end } });
  }

  const rules = new Map(Object.entries(data.rules ?? {}));
  for (const id of rules.keys()) {
    if (catalog.rule(id) ?? OWN_RULES.rules.find((rule) => rule.id === id)) continue;
    const ids = [...catalog.rules, ...OWN_RULES.rules].map((rule) => rule.id);
    throw input.error(['rules', id], `Unknown rule "${id}".${didYouMean(id, ids)}`);
  }
  const limits = { ...base.limits, ...data.limits };
  return { path: input.path, versions, rules: new Map([...base.rules, ...rules]), limits, catalog };
}

function catalogFrom({ input, data }: Config, base: Catalog, files: PackFiles): Catalog {
  if (!data.packs?.length) return base;
  const upgrades = [...base.upgrades];
  const strict: PackFiles = {
    list: (directory) => files.list(directory),
    text: (path) => ownInput(path, () => files.text(path)),
  };
  for (const [index, written] of data.packs.entries()) {
    const folder = enginePath(written, directoryOf(input.path));
    if (strict.text(childOf(folder, 'pack.yaml')) === undefined) {
      throw input.error(['packs', index], `There is no pack.yaml in "${written}".`);
    }
    const pack = packCompiler.get().compilePack(strict, folder, 'user');
    if (pack.id === OWN_RULES.id || upgrades.some(({ id }) => id === pack.id)) {
      throw input.error(['packs', index], `Another pack already has the id ${pack.id}.`);
    }
    const namesake = upgrades.find(({ dependency }) => dependency.id === pack.dependency.id);
    if (namesake && namesake.dependency.ecosystem !== pack.dependency.ecosystem) {
      throw input.error(
        ['packs', index],
        `${namesake.id} has the dependency id "${pack.dependency.id}" in another ecosystem.`,
      );
    }
    upgrades.push(linkPack(pack));
  }
  return new Catalog(upgrades);
}
