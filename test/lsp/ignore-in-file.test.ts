import { expect, test } from 'vitest';
import { startEditor } from './client';
import { OPERATOR } from './samples';

const COMMENT = /^[ \t]*# breakwater: ignore-file \S+ -- reason\r?\n/m;
const step = (run: string) => `on: push\njobs:\n  test:\n    steps:\n      - name: Test\n        run: ${run}\n`;

test.each([
  ['test.sh', '#!/bin/sh\nsetup-envtest use \\\n  -p path \\\n  --remote-bucket ours\n', 'setup-envtest use'],
  ['test.sh', '#!/bin/sh\r\nsetup-envtest use \\\r\n--remote-bucket ours\r\n', 'setup-envtest use'],
  ['Makefile', 'test:\n\tsetup-envtest use \\\n\t\t--remote-bucket ours\n', '\tsetup-envtest use'],
  [
    '.github/workflows/ci.yml',
    step('>\n          setup-envtest use\n          --remote-bucket ours'),
    '        run: >',
  ],
  [
    '.github/workflows/ci.yml',
    step('|\n          setup-envtest use \\\n            --remote-bucket ours'),
    '          setup-envtest use',
  ],
])('a finding on a line of %s that can hold no comment is ignored in the file: %j', async (name, text, below) => {
  const editor = await startEditor({ 'go.mod': OPERATOR['go.mod'], [name]: text });
  editor.open(name);
  expect(await editor.codes(name)).toEqual([expect.stringContaining('remote-bucket')]);
  const offered = (await editor.actions(name, '--remote-bucket')).filter(({ title }) => title.startsWith('Ignore'));
  expect(offered.map(({ title }) => title)).toEqual([expect.stringMatching(/in this file$/)]);
  await editor.run(offered[0]);
  expect(await editor.codes(name)).toEqual([]);
  const [before, after] = editor.text(name).split(COMMENT);
  expect([before! + after!, after!.slice(0, below.length)]).toEqual([text, below]);
});
