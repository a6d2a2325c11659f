import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../server/src/engine/model/limits';
import { readStream } from '../../../server/src/languages/yaml/syntax/document';
import { parseWithLibrary } from '../../../server/src/languages/yaml/syntax/parse';
import { parseSimple } from '../../../server/src/languages/yaml/syntax/simple';
import { loadFixtures } from '../../support/fixtures';
import { fuzz } from '../../support/fuzz';

const MANIFEST = `--- 
# A queue.
apiVersion: example.com/v1
kind: Queue # the only one
metadata:
  name: "orders"
  labels: {}

spec:
  url: https://example.com:443/a#b
  note: 'two words'
  region: $REGION
  rules:
  - name: a b
    ports:
      - 80
      - - []
        - x
  # More to come.
  -   name: c
`;

const SIGNS = [
  ' ',
  '  ',
  '\n',
  '\r\n',
  '\t',
  ': ',
  '- ',
  ' #',
  '---',
  '...',
  'a',
  'é',
  ...`:-#"'\\{}[],&*!|>?%@$`.split(''),
];

/** How many of a file's documents the simple parser takes. Each must come out as it does from the library. */
function compare(text: string, nesting = DEFAULT_LIMITS.nesting): number {
  const stream = readStream('/a.yaml', text, { ...DEFAULT_LIMITS, nesting });
  if (stream.actions.length > 0) return 0;
  return stream.documents.filter(({ start, end }) => {
    const slice = stream.masked.slice(start, end);
    const simple = parseSimple(slice, start, nesting);
    if (simple) expect({ ...simple, problem: undefined }, slice).toEqual(parseWithLibrary(stream, slice, start));
    return simple;
  }).length;
}

describe('the parser of simple YAML', () => {
  test.each(['\n', '\r\n'])('reads an ordinary manifest whose lines end in %j', (lineEnd) => {
    expect(compare(`${MANIFEST}${MANIFEST.trimEnd()}`.replaceAll('\n', lineEnd))).toBe(2);
  });

  test('agrees with the library on every fixture', () => {
    const files = loadFixtures().flatMap(({ input }) => Object.entries(input));
    const counts = files.filter(([path]) => /\.ya?ml$/.test(path)).map(([, text]) => compare(text));
    expect(counts.filter(Boolean).length).toBeGreaterThan(50);
  });

  test('agrees with the library, or gives up, after any typing', () => {
    const edit = fc.tuple(fc.nat(MANIFEST.length), fc.nat(6), fc.constantFrom('', ...SIGNS));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 3 }), fc.integer({ min: 5, max: 12 }), (edits, nesting) => {
        compare(
          edits.reduce((text, [at, length, sign]) => text.slice(0, at) + sign + text.slice(at + length), MANIFEST),
          nesting,
        );
      }),
      fuzz(2000),
    );
  });
});
