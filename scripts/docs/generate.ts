import { loadSourcePacks, sourceCatalog } from '../../test/support/memory';
import { kindsPage } from './kinds-page';
import { configSchema, packSchema } from './schemas';
import { indexPage, upgradePage } from './upgrade-page';

/** The folders that hold nothing but generated files. */
export const GENERATED_FOLDERS: readonly string[] = ['docs/upgrades', 'schemas'];

/** Each generated file's text, by its path from the root. */
export async function generate(): Promise<Record<string, string>> {
  await loadSourcePacks();
  const catalog = sourceCatalog();
  const files: Record<string, string> = {
    'schemas/breakwater.schema.json': configSchema(),
    'schemas/pack.schema.json': packSchema(),
    'docs/kinds.md': kindsPage(catalog),
    'docs/upgrades/README.md': indexPage(catalog),
  };
  for (const upgrade of catalog.upgrades) files[`docs/upgrades/${upgrade.id}.md`] = await upgradePage(upgrade);
  return files;
}
