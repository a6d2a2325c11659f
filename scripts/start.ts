import { spawnSync } from 'node:child_process';
import { ROOT } from './build/packs';

// The examples are full of breaks on purpose, so findings are no failure here. A skipped file or an error still is.
const { status } = spawnSync(process.execPath, ['dist/breakwater.js', 'check', 'examples', '--fail-on', 'never'], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;

console.log(`
That was "breakwater check" on examples/. To install the extension:

  npm run package
  code --install-extension breakwater-upgrades-${process.env.npm_package_version ?? '*'}.vsix

To put the command on your PATH:

  npm install --global .`);
