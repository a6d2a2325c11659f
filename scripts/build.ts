import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitPack } from '../server/src/engine/catalog';
import { bundle } from './build/bundle';
import { saveBytecode } from './build/bytecode';
import { bringGuides, guideFolder } from './build/guides';
import { notices } from './build/notices';
import { compileBuiltInPacks, ROOT } from './build/packs';
import { runScript } from './run-script';

runScript(async () => {
  const dist = join(ROOT, 'dist');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };
  const packs = compileBuiltInPacks();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, 'packs'), { recursive: true });
  const halves = packs.map(splitPack);
  writeFileSync(join(dist, 'packs/index.json'), JSON.stringify(halves.map(({ head }) => head)));
  for (const { head, body } of halves) writeFileSync(join(dist, `packs/${head.id}.json`), JSON.stringify(body));
  const inputs = await bundle(ROOT, version);
  saveBytecode(ROOT);

  const sources = { folder: guideFolder(ROOT), cache: join(ROOT, 'node_modules/.cache/breakwater-guides') };
  const guides = packs.map(({ guide }) => guide);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(ROOT, inputs, guides));
  for (const warning of await bringGuides(guides, sources, join(dist, 'guides'))) console.warn(`warning: ${warning}`);
});
