import { readFileSync } from 'node:fs';
import { ECOSYSTEMS } from '../ecosystems';
import { Catalog } from '../engine/catalog/catalog';
import { linkLazily, type PackBody, type PackHead } from '../engine/catalog/pack';
import type { Settings } from '../engine/catalog/settings';
import type { Host } from '../engine/check/host';
import { DEFAULT_LIMITS } from '../engine/model/limits';
import { LANGUAGES } from '../languages';
import { assetPath } from '../languages/assets';
import { loadGoGrammar } from '../languages/go/syntax/grammar';
import { yaml } from '../languages/yaml/language';
import { settingsIn } from './config/settings';
import { goModuleCache } from './go-module-cache';

/** The built-in packs, with the code that they name. */
export interface BuiltInPacks {
  readonly catalog: Catalog;
  readonly code: Host['packCode'];
}

/** What the build writes to `packs/index.json`. */
export interface PackIndex {
  readonly heads: readonly PackHead[];
  readonly codeFiles: readonly string[];
}

/** Everything that a run has to wait for. Once this is done, every check is synchronous. */
export async function loadBuiltInPacks(checksGo = true): Promise<BuiltInPacks> {
  if (checksGo) await loadGoGrammar();
  const built = (name: string): unknown => JSON.parse(readFileSync(assetPath(`packs/${name}.json`), 'utf8'));
  const { heads, codeFiles } = built('index') as PackIndex;
  const upgrades = heads.map((head) => linkLazily(head, () => built(head.id) as PackBody));
  return { catalog: new Catalog(upgrades), code: await importPackCode(codeFiles) };
}

/** The default export of each file, by its path below `rules`. */
export async function importPackCode(files: readonly string[]): Promise<Map<string, unknown>> {
  const code = new Map<string, unknown>();
  for (const file of files) {
    const [dependency = '', folder = '', name = ''] = file.replace(/\.ts$/, '').split('/');
    // The bundler reads this template as a glob, so a new file needs no list to be added to.
    const loaded = (await import(`../../../rules/${dependency}/${folder}/${name}.ts`)) as { default?: unknown };
    code.set(file, loaded.default);
  }
  return code;
}

/** `versions` are those that an editor's settings state, by dependency id. `breakwater.yaml` overrides them. */
export function createHost({ catalog, code }: BuiltInPacks, versions: Readonly<Record<string, string>> = {}): Host {
  const defaults: Settings = {
    versions: new Map(Object.entries(versions).map(([id, version]) => [id, { version }])),
    rules: new Map(),
    acceptedUnchecked: [],
    limits: DEFAULT_LIMITS,
    isGenerated: () => undefined,
    catalog,
    goModuleCache: goModuleCache(),
  };
  return {
    languages: LANGUAGES,
    includedLanguage: yaml,
    ecosystems: ECOSYSTEMS,
    packCode: code,
    readSettings: (project, directory) => settingsIn(project, directory, defaults),
  };
}
