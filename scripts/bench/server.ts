import { readFileSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { URI } from 'vscode-uri';
import { findFiles } from '../../server/src/workspace/walk';
import { ServerProcess } from './server-process';

type Row = [measure: string, result: string];

interface FileKind {
  readonly name: string;
  readonly extension: string;
  readonly comment: string;
  /** A numbered copy of a part of a file, to make it longer. */
  readonly body: (text: string, copy: number) => string;
}

interface Sample {
  readonly kind: FileKind;
  readonly path: string;
  readonly text: string;
  /** The server's time for each key. */
  readonly times: number[];
}

const LARGEST = 25 * 1024;
const SIZES = [0, LARGEST / 4, LARGEST];
const EDITS = 5000;

const KINDS: readonly FileKind[] = [
  { name: 'Terraform', extension: '.tf', comment: '#', body: (text) => text },
  {
    name: 'Go',
    extension: '.go',
    comment: '//',
    body: (text, copy) => text.slice(text.lastIndexOf('\nfunc ')).replace(/(?<=\w)\(/, `${copy}(`),
  },
  { name: 'YAML', extension: '.yaml', comment: '#', body: (text) => `---\n${text}` },
];

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))] ?? NaN;
}

const ms = (time: number): string => `${time.toFixed(1)} ms`;

/** Asks for a hover and for code actions again and again, on the file that the scan reaches last. */
async function duringScan(server: ServerProcess, path: string): Promise<Row[]> {
  const started = performance.now();
  const textDocument = { uri: URI.file(path).toString() };
  const position = { line: 0, character: 0 };
  const times: number[] = [];
  do {
    const asked = performance.now();
    await server.connection.sendRequest('textDocument/hover', { textDocument, position });
    const params = { textDocument, range: { start: position, end: position }, context: { diagnostics: [] } };
    await server.connection.sendRequest('textDocument/codeAction', params);
    times.push((performance.now() - asked) / 2);
    await setTimeout(100);
  } while ((await server.overview()).coverage === 'checking');
  const { files, findings, skipped } = await server.overview();
  const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
  return [
    [
      `First scan of ${files} files, with ${findings} findings and ${skipped} files skipped`,
      `${seconds(performance.now() - started)}, of which ${seconds(server.milliseconds())} on the CPU`,
    ],
    [
      `Hover or code action during it (${times.length * 2} requests)`,
      `median ${ms(percentile(times, 0.5))}, longest ${ms(percentile(times, 1))}`,
    ],
  ];
}

/** Types a comment into a file, one key at a time. Gives the server's time for each key. */
async function type(server: ServerProcess, path: string, text: string, keys: number): Promise<number[]> {
  const uri = URI.file(path).toString();
  const opened = { uri, version: 0, languageId: '', text };
  await server.change('textDocument/didOpen', opened);
  await server.idle();
  const times: number[] = [];
  for (let version = 1; version <= keys; version++) {
    const at = { line: 0, character: 2 + version };
    const started = server.milliseconds();
    await server.change(
      'textDocument/didChange',
      { uri, version },
      { contentChanges: [{ range: { start: at, end: at }, text: 'x' }] },
    );
    // The count is brought up to date when the server sleeps, and so includes the neighbours that it rechecks.
    await setTimeout(3);
    times.push(server.milliseconds() - started);
  }
  await server.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  return times;
}

/** Files with findings, since the server never parses the others, grown to sizes up to the largest. */
function samples(server: ServerProcess, files: readonly string[], kind: FileKind): Sample[] {
  const paths = files.filter(
    (path) =>
      path.endsWith(kind.extension) && server.counts.get(URI.file(path).toString()) && statSync(path).size < LARGEST,
  );
  return SIZES.flatMap((size, index) => {
    const path = paths[Math.floor((index * paths.length) / SIZES.length)];
    if (path === undefined) return [];
    const text = `${readFileSync(path, 'utf8').trimEnd()}\n`;
    const copies = Math.max(0, (size - text.length) / kind.body(text, size).length);
    const more = Array.from({ length: copies }, (_, copy) => kind.body(text, copy)).join('');
    return [{ kind, path, text: `${kind.comment}   \n${text}${more}`, times: [] }];
  });
}

/** The server's figures on a workspace: its first scan, typing, and its memory. */
export async function benchServer(folder: string): Promise<Row[]> {
  const { files } = findFiles([folder]);
  const server = new ServerProcess();
  try {
    await server.start(URI.file(folder).toString());
    const rows = await duringScan(server, files.at(-1) ?? folder);
    const memory = [server.megabytes()];

    const work = KINDS.flatMap((kind) => samples(server, files, kind));
    for (let half = 0; half < 2; half++) {
      for (const { path, text, times } of work) {
        times.push(...(await type(server, path, text, Math.ceil(EDITS / 2 / work.length))));
      }
      memory.push(server.megabytes());
    }
    for (const { kind, text, times } of work) {
      rows.push([
        `Keystroke to diagnostics, ${(text.length / 1024).toFixed(1)} KB of ${kind.name}`,
        `median ${ms(percentile(times, 0.5))}, 95th percentile ${ms(percentile(times, 0.95))}`,
      ]);
    }
    const edits = work.reduce((sum, { times }) => sum + times.length, 0);
    rows.push([
      `Memory after the scan, ${edits / 2} edits and ${edits} edits`,
      memory.map((size) => `${Math.round(size)} MB`).join(', '),
    ]);
    return rows;
  } finally {
    server.stop();
  }
}
