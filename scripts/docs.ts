import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFolder } from '../test/support/folders';
import { ROOT } from './build/packs';
import { generate, GENERATED_FOLDERS } from './docs/generate';
import { runScript } from './run-script';

runScript(async () => {
  const files = await generate();
  for (const folder of GENERATED_FOLDERS) rmSync(join(ROOT, folder), { recursive: true, force: true });
  writeFolder(ROOT, files);
});
