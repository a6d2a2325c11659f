import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LENIENT_FILES } from '../../languages/yaml/lenient';
import { BETA_4 } from '../../languages/yaml/manifests';
import { fix } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { run } from './tools';

/** The `spec` of each object, as `kubectl` reads it. An empty local patch prints a file without asking a cluster. */
function specsIn(file: string, text: string): Record<string, unknown>[] {
  const path = join(temporaryFolder(), file);
  writeFileSync(path, text);
  const output = run('kubectl', [
    'patch',
    '--local',
    '-f',
    path,
    '--type=merge',
    '-p={}',
    '-o=jsonpath={.spec}{"\\n"}',
  ]);
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.each(LENIENT_FILES)('$name: to `kubectl`, the fix deletes one field and no more', async ({ file, before }) => {
  const { files, applied } = await fix({ [file]: before }, BETA_4);
  const specs = specsIn(file, before);
  expect(specs.filter((spec) => 'location' in spec || 'tags' in spec)).toHaveLength(applied.length);
  expect(specsIn(file, files[file]!)).toEqual(specs.map((spec) => ({ ...spec, location: undefined, tags: undefined })));
});
