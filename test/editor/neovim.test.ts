import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { BUNDLE, command } from '../lsp/client';
import { quotesGuide, shippedGuide } from '../lsp/guide-words';
import { LOCATION_RULE, queueService } from '../lsp/samples';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { condaTool } from '../support/tools';
import { THREE_LANGUAGES } from './api-workspace';
import { ROOT } from './code-server';

test('the set-up on the Neovim page gives diagnostics, hovers, lenses, quick fixes and the bytes of the command', () => {
  const nvim = join(condaTool('nvim', ['nvim=0.12']), 'bin/nvim');
  const [, snippet] = /```lua\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/neovim.md'), 'utf8'))!;
  const home = temporaryFolder({ 'init.lua': snippet! });
  symlinkSync(BUNDLE, join(home, 'breakwater'));
  const files = { ...THREE_LANGUAGES, 'breakwater.yaml': '' };
  const folder = temporaryFolder(files);

  const script = `autocmd VimEnter * ++nested luafile ${join(__dirname, 'neovim.lua')}`;
  const { status, stdout, stderr } = spawnSync(
    nvim,
    ['--headless', '-n', '-i', 'NONE', '-u', join(home, 'init.lua'), '-c', script],
    {
      cwd: folder,
      encoding: 'utf8',
      env: { HOME: home, PATH: home + delimiter + process.env.PATH },
    },
  );
  expect(status, stderr).toBe(0);
  const { code, hover } = JSON.parse(stdout);
  expect(code).toBe(LOCATION_RULE);
  expect(quotesGuide(hover, shippedGuide('aso-2.0.0-beta.4')!, 'location')).toBe(true);

  const expected = temporaryFolder({ ...files, 'deploy/copy.yaml': queueService() });
  command(expected, 'fix');
  expect(readFolder(folder)).toEqual(readFolder(expected));
});
