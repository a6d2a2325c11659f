import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './build/bundle';
import { bringGuides, guideFolder } from './build/guides';
import { compileBuiltInPacks, ROOT } from './build/packs';
import { runScript } from './run-script';

runScript(async () => {
  const dist = join(ROOT, 'dist');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };
  const packs = compileBuiltInPacks();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  writeFileSync(join(dist, 'packs.json'), JSON.stringify(packs));
  await bundle(ROOT, version);

  const sources = { folder: guideFolder(ROOT), cache: join(ROOT, 'node_modules/.cache/breakwater-guides') };
  const guides = packs.map(({ guide }) => guide);
  for (const warning of await bringGuides(guides, sources, join(dist, 'guides'))) console.warn(`warning: ${warning}`);
});
