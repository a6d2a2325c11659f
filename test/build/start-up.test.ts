import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';

test('a plain check does not load the Markdown parser, as explain does', async () => {
  const cli = 'server/src/cli';
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`${cli}/main.ts`],
    bundle: true,
    packages: 'external',
    platform: 'node',
    metafile: true,
    write: false,
  });
  const loadedBy = (command: string) => {
    const loaded = new Set([`${cli}/main.ts`, `${cli}/commands/${command}.ts`]);
    for (const path of loaded) {
      for (const each of metafile.inputs[path]?.imports ?? [])
        if (each.kind !== 'dynamic-import') loaded.add(each.path);
    }
    return loaded;
  };
  expect(loadedBy('check')).toContain(`${cli}/scope.ts`);
  expect(loadedBy('check')).not.toContain('markdown-it');
  expect(loadedBy('explain')).toContain('markdown-it');
});
