import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitPack } from '../server/src/engine/catalog/pack';
import type { PackIndex } from '../server/src/workspace/host';
import { bundle } from './build/bundle';
import { bringGuides, guideFolder, MISSING_LIST } from './build/guides';
import { notices } from './build/notices';
import { compileBuiltInPacks, ROOT } from './build/packs';
import { PinnedFiles } from './build/pinned-file';
import { upstreamSources } from './build/upstream-source';
import { runScript } from './run-script';

runScript(async () => {
  const dist = join(ROOT, 'dist');
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, 'packs'), { recursive: true });
  const inputs = await bundle(ROOT, version);
  // Validating a pack's Go patterns needs the grammar, which the bundler has just copied in.
  const compiled = await compileBuiltInPacks();

  const sources = upstreamSources(ROOT);
  const files = new PinnedFiles(join(ROOT, 'node_modules/.cache/breakwater-guides'), guideFolder(ROOT));
  const { packs, missing } = await bringGuides(compiled.packs, sources, files, join(dist, 'guides'));
  if (missing.length > 0) {
    console.warn(`warning: Hovers will lack some quotes. ${missing[0]}
dist/guides/${MISSING_LIST} has the full list.`);
  }

  const halves = packs.map(splitPack);
  const index: PackIndex = { heads: halves.map(({ head }) => head), codeFiles: [...compiled.code.keys()] };
  writeFileSync(join(dist, 'packs/index.json'), JSON.stringify(index));
  for (const { head, body } of halves) writeFileSync(join(dist, `packs/${head.id}.json`), JSON.stringify(body));

  const guides = packs.map(({ guide }) => guide);
  writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(ROOT, inputs, guides, sources));
});
