import { expect, test } from 'vitest';
import type { Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { goFixtures, idOf, LIBRARY } from './samples';
import { vet } from './tool';

/** A release that the other tests compile anyway, and its `go` line. */
const BEFORE = { go: '1.23.0', release: 'v0.20.4' };
const AFTER = { go: '1.26.0', release: 'v0.24.1' };

async function rejectedLines(files: Files, { go, release }: typeof BEFORE): Promise<string[]> {
  const module = temporaryFolder({
    ...files,
    'go.mod': `module example.com\ngo ${go}\nrequire ${LIBRARY} ${release}\n`,
  });
  const output = await vet(module, ['./...']).then(() => '', String);
  const lines = [...output.matchAll(/(\w+\.go:\d+):\d+: non-constant format string/g)].map(([, place]) => place!);
  if (lines.length === 0) expect(output).toBe('');
  return [...new Set(lines)].sort();
}

test.each(goFixtures().flatMap((fixture) => (fixture.name === 'vet' ? [[idOf(fixture), fixture] as const] : [])))(
  'go vet rejects just the marked lines of %s, only after the bump, and accepts their fixes',
  async (_, { input, fixed, marks }) => {
    const marked = marks.filter(({ file }) => file.endsWith('.go')).map(({ file, line }) => `${file}:${line}`);
    expect(await rejectedLines(input, BEFORE)).toEqual([]);
    expect(await rejectedLines(input, AFTER)).toEqual(marked.sort());
    expect(await rejectedLines({ ...input, ...fixed }, AFTER)).toEqual([]);
  },
);
