import { readFileSync } from 'node:fs';
import { Catalog, linkLazily, type PackBody, type PackHead } from '../engine/catalog';
import type { Host } from '../engine/host';
import { Lazy } from '../engine/lazy';
import { DEFAULT_LIMITS, type Settings } from '../engine/settings';
import { ECOSYSTEMS, LANGUAGES, YAML_LANGUAGE } from '../languages';
import { assetPath } from '../languages/assets';
import { settingsIn } from './config/settings';

export interface HostOptions {
  /** By dependency id, the versions that an editor's settings state. `breakwater.yaml` overrides them. */
  readonly versions?: Readonly<Record<string, string>>;
  /** Stands in for the packs that the build compiled. */
  readonly catalog?: Catalog;
}

const packCode = new Map<string, Lazy<unknown>>();
let compiled: Catalog | undefined;

function built(name: string): unknown {
  return JSON.parse(readFileSync(assetPath(`packs/${name}.json`), 'utf8'));
}

export function builtInCatalog(): Catalog {
  compiled ??= new Catalog(
    (built('index') as PackHead[]).map((head) => linkLazily(head, () => built(head.id) as PackBody)),
  );
  return compiled;
}

export function createHost({ versions = {}, catalog = builtInCatalog() }: HostOptions = {}): Host {
  const defaults: Settings = {
    versions: new Map(Object.entries(versions).map(([id, version]) => [id, { version }])),
    rules: new Map(),
    limits: DEFAULT_LIMITS,
    catalog,
  };
  return {
    languages: LANGUAGES,
    includedLanguage: YAML_LANGUAGE,
    ecosystems: ECOSYSTEMS,
    settings: (project, directory) => settingsIn(project, directory, defaults),
    packCode(upgradeId, name) {
      const key = `${upgradeId}/${name}`;
      let code = packCode.get(key);
      if (!code) {
        // The bundler reads this template as a glob, so a new pack's code needs no list to be added to.
        code = new Lazy(
          async () => ((await import(`../../../rules/${upgradeId}/${name}.ts`)) as { default: unknown }).default,
        );
        packCode.set(key, code);
      }
      return code.get();
    },
  };
}
