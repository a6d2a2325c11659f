import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, saveBytecode } from './build/bundle';
import { bringGuides, guideFolder } from './build/guides';
import { notices } from './build/notices';
import { compileBuiltInPacks, ROOT } from './build/packs';
import { runScript } from './run-script';

runScript(async () => {
  const dist = join(ROOT, 'dist');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };
  const packs = compileBuiltInPacks();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  writeFileSync(join(dist, 'packs.json'), JSON.stringify(packs));
  const inputs = await bundle(ROOT, version);
  saveBytecode(ROOT);

  const sources = { folder: guideFolder(ROOT), cache: join(ROOT, 'node_modules/.cache/breakwater-guides') };
  const guides = packs.map(({ guide }) => guide);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(ROOT, inputs, guides));
  for (const warning of await bringGuides(guides, sources, join(dist, 'guides'))) console.warn(`warning: ${warning}`);
});
