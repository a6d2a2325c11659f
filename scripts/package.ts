import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import manifest from '../package.json';
import { MISSING_LIST } from './build/guides';
import { ROOT } from './build/packs';
import { runScript } from './run-script';

const LIMIT_BYTES = 5_000_000;

runScript(async () => {
  const missing = join(ROOT, 'dist/guides', MISSING_LIST);
  if (existsSync(missing)) {
    throw new Error(`A package needs every guide. See docs/guides.md.\n${readFileSync(missing, 'utf8')}`);
  }
  const name = `${manifest.name}-${manifest.version}.vsix`;
  const packagePath = join(ROOT, name);
  // vsce refuses a manifest with npm's `files` beside a `.vscodeignore`, so it is given a copy without.
  const stage = mkdtempSync(join(tmpdir(), 'breakwater-vsix-'));
  try {
    const shipped = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
    for (const file of [...shipped, '.vscodeignore']) cpSync(join(ROOT, file), join(stage, file));
    const { files, scripts, devDependencies, ...extension } = manifest;
    writeFileSync(join(stage, 'package.json'), JSON.stringify(extension, undefined, 2));
    await createVSIX({
      cwd: stage,
      packagePath,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
  const { size } = statSync(packagePath);
  if (size >= LIMIT_BYTES) throw new Error(`${name} is ${size} bytes, and must stay under ${LIMIT_BYTES}.`);
  console.log(`Install it with: code --install-extension ${name}`);
});
