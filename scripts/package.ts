import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import manifest from '../package.json';

const LIMIT_BYTES = 3_000_000;

async function main(): Promise<void> {
  const root = join(__dirname, '..');
  const name = `${manifest.name}-${manifest.version}.vsix`;
  await createVSIX({
    cwd: root,
    packagePath: join(root, name),
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(join(root, name));
  if (size >= LIMIT_BYTES) throw new Error(`${name} is ${size} bytes, and must stay under ${LIMIT_BYTES}.`);
  console.log(`Install it with: code --install-extension ${name}`);
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
