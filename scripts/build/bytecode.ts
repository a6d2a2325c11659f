import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const WARM_UP = `
  const launcher = process.argv[1];
  process.argv = [process.execPath, 'breakwater', 'check'];
  const { bytecode } = require(launcher);
  process.on('exit', () => bytecode().forEach(([path, bytes]) => require('node:fs').writeFileSync(path, bytes)));`;

/** Checks the examples, with and without configuration, and saves the bytecode of every function that this ran. */
export function saveBytecode(root: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'breakwater-build-'));
  try {
    for (const name of ['plain', 'configured']) cpSync(join(root, 'examples'), join(folder, name), { recursive: true });
    writeFileSync(join(folder, 'configured/breakwater.yaml'), 'versions:\n  aso: 2.0.0-beta.3\nexclude: [main.go]\n');
    const { status, stderr } = spawnSync(process.execPath, ['--eval', WARM_UP, join(root, 'dist/breakwater.js')], {
      cwd: folder,
      encoding: 'utf8',
    });
    if (status !== 0 && status !== 1) throw new Error(`The built command cannot check the examples: ${stderr}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
