import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitPack } from '../server/src/engine/catalog/pack';
import type { PackIndex } from '../server/src/workspace/host';
import { bundle } from './build/bundle';
import { bringGuides, guideFolder } from './build/guides';
import { notices } from './build/notices';
import { compileBuiltInPacks, ROOT } from './build/packs';
import { runScript } from './run-script';

runScript(async () => {
  const dist = join(ROOT, 'dist');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, 'packs'), { recursive: true });
  const inputs = await bundle(ROOT, version);
  // Validating a pack's Go patterns needs the grammar, which the bundler has just copied in.
  const { packs, code } = await compileBuiltInPacks();
  const halves = packs.map(splitPack);
  const index: PackIndex = { heads: halves.map(({ head }) => head), codeFiles: [...code.keys()] };
  writeFileSync(join(dist, 'packs/index.json'), JSON.stringify(index));
  for (const { head, body } of halves) writeFileSync(join(dist, `packs/${head.id}.json`), JSON.stringify(body));

  const sources = { folder: guideFolder(ROOT), cache: join(ROOT, 'node_modules/.cache/breakwater-guides') };
  const guides = packs.map(({ guide }) => guide);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(ROOT, inputs, guides));
  for (const warning of await bringGuides(guides, sources, join(dist, 'guides'))) console.warn(`warning: ${warning}`);
});
