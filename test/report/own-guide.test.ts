import { expect, test } from 'vitest';
import { breakwater } from '../support/command';
import { temporaryFolder } from '../support/temporary';

const PACK = `format: 1
id: boats-2
dependency: { id: boats, title: Boats, ecosystem: kubernetes, sources: [boats.example] }
version: '2.0.0'
guide:
  title: Boats 2 notes
  file: notes.txt
  download: { url: 'https://boats.example/notes', field: body }
rules:
  - name: hull-keel
    kind: removed
    group: boats.example
    object: Hull
    path: spec.keel
    message: It is gone.
    guide: { keywords: [keel] }
`;

test('a user’s pack of format 1 with a download and a field loads, and is quoted from its own folder', () => {
  const root = temporaryFolder({
    'breakwater.yaml': 'packs: [pack]',
    'pack/pack.yaml': PACK,
    'pack/notes.txt': 'Masts stay.\nKeels go.\n',
  });
  expect(breakwater(root, 'explain boats-2/hull-keel').stdout).toContain('\n\n> Keels go.\n>\n> — Boats 2 notes\n');
});
