import { readFileSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import * as samples from './samples';
import { addressOf, type Duration, type ServerProcess } from './server-process';

/** Typing new code into a file, one key at a time. */

interface FileKind {
  readonly name: string;
  readonly extension: string;
  /** What stands between two pieces. */
  readonly separator: string;
  /** What is typed, and what makes a file longer. */
  readonly pieces: readonly samples.Piece[];
}

export interface Sample {
  readonly title: string;
  readonly kind: FileKind;
  readonly path: string;
  readonly text: string;
  /** Where the typing starts: between two pieces, with most of the file below it. */
  readonly offset: number;
}

const KINDS: readonly FileKind[] = [
  { name: 'Terraform', extension: '.tf', separator: '\n', pieces: samples.GOOGLE_RESOURCES },
  { name: 'Go', extension: '.go', separator: '\n', pieces: [samples.goMethod] },
  { name: 'YAML', extension: '.yaml', separator: '---\n', pieces: samples.AZURE_OBJECTS },
];

const KILOBYTES = [5, 24];
const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '(': ')', '[': ']', '"': '"' };
/** The next key comes as soon as the server is idle, and at the latest after this long. */
const LONGEST_PAUSE = 100;

function pieceOf({ separator, pieces }: FileKind, name: string, index: number): string {
  return separator + (pieces[index % pieces.length]?.(`${name}${index}`, index % 4 === 0) ?? '');
}

/** For each language and size, a file that is grown to that size. It has findings, or the server might not parse it. */
export function samplesIn(server: ServerProcess, files: readonly string[]): Sample[] {
  const withFindings = files.filter((path) => server.counts.get(addressOf(path)) && statSync(path).size < 3000);
  return KINDS.flatMap((kind) => {
    const paths = withFindings.filter((path) => path.endsWith(kind.extension));
    return KILOBYTES.flatMap((kilobytes, index) => {
      const path = paths[Math.floor(((index + 1) * paths.length) / (KILOBYTES.length + 1))];
      if (path === undefined) return [];
      let text = readFileSync(path, 'utf8');
      const offset = text.length;
      for (let count = 0; text.length < kilobytes * 1024; count++) text += pieceOf(kind, 'more', count);
      return [{ title: `${kilobytes} KB of ${kind.name}`, kind, path, text, offset }];
    });
  });
}

/** Half-typed code as an editor holds it, with each bracket and quote closed as soon as it is opened. */
function withClosers(typed: string): string {
  const open: string[] = [];
  for (const key of typed) {
    const closer = CLOSERS[key];
    if (key === open.at(-1)) open.pop();
    else if (closer) open.push(closer);
  }
  return `${typed}${open.reverse().join('')}\n`;
}

/** Types one piece after another in the same place, so that the file keeps its size. Gives the time for each key. */
export async function type(server: ServerProcess, sample: Sample, keys: number): Promise<Duration[]> {
  const { kind, path, text, offset } = sample;
  const document = await server.open(path, text);
  const times: Duration[] = [];
  let end = offset;
  for (let index = 0; times.length < keys; index++) {
    const piece = pieceOf(kind, 'typed', index);
    for (let length = 1; length <= piece.length && times.length < keys; length++) {
      const typed = withClosers(piece.slice(0, length));
      times.push(await server.time(() => server.replace(document, offset, end, typed)));
      end = offset + typed.length;
      const next = performance.now() + LONGEST_PAUSE;
      while (performance.now() < next && (await server.overview()).coverage === 'checking') await setTimeout(10);
    }
  }
  await server.close(document);
  return times;
}
