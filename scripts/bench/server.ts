import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { findFiles } from '../../server/src/workspace/walk';
import type { PinnedRoot } from './generate';
import { percentile } from './measure';
import { addressOf, ServerProcess } from './server-process';
import { samplesIn, type, type Sample } from './typing';

export type Row = [measure: string, clock: string, cpu: string];

const KEYS_IN_ROOT = 600;
const KEYS_IN_WORKSPACE = 3000;

const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const medianAndP95 = (times: readonly number[]): string =>
  `median ${ms(percentile(times, 0.5))}, p95 ${ms(percentile(times, 0.95))}`;

async function keystrokes(server: ServerProcess, sample: Sample, keys: number): Promise<Row> {
  const times = await type(server, sample, keys);
  return [
    `Keystroke in ${sample.title}`,
    medianAndP95(times.map(({ clock }) => clock)),
    medianAndP95(times.map(({ cpu }) => cpu)),
  ];
}

function memory(server: ServerProcess, when: string): Row {
  const { now, peak } = server.megabytes();
  return [`Memory ${when}`, `${now} MB, at most ${peak} MB so far`, ''];
}

async function withServer(folder: string, measure: (server: ServerProcess) => Promise<Row[]>): Promise<Row[]> {
  const server = new ServerProcess();
  try {
    await server.start(folder);
    return await measure(server);
  } finally {
    server.stop();
  }
}

/** Asks for a hover and for code actions again and again, on the file that the scan reaches last. */
async function firstScan(server: ServerProcess, path: string): Promise<Row[]> {
  const textDocument = { uri: addressOf(path) };
  const position = { line: 0, character: 0 };
  const times: number[] = [];
  const scan = await server.time(async () => {
    do {
      const asked = performance.now();
      await server.connection.sendRequest('textDocument/hover', { textDocument, position });
      const params = { textDocument, range: { start: position, end: position }, context: { diagnostics: [] } };
      await server.connection.sendRequest('textDocument/codeAction', params);
      times.push((performance.now() - asked) / 2);
      await setTimeout(100);
    } while ((await server.overview()).coverage === 'checking');
  });
  const { files, findings, skipped } = await server.overview();
  return [
    [`First scan: ${files} files, ${findings} findings, ${skipped} skipped`, ms(scan.clock), ms(scan.cpu)],
    ['Hover or code action during it', `median ${ms(percentile(times, 0.5))}, longest ${ms(percentile(times, 1))}`, ''],
  ];
}

/** Writes each version over the last, and waits until the root has been checked and the view and the lens are drawn. */
async function editPin(server: ServerProcess, { pinFile, versions }: PinnedRoot): Promise<Row[]> {
  const document = await server.open(pinFile, readFileSync(pinFile, 'utf8'));
  const rows: Row[] = [];
  let [current] = versions;
  const start = document.getText().indexOf(current);
  for (const version of [...versions.slice(1), current]) {
    const { publications } = server;
    const { clock, cpu } = await server.time(() =>
      server.settle(() => server.replace(document, start, start + current.length, version)),
    );
    const { findings } = await server.overview();
    const outcome = `${server.publications - publications} files updated, ${findings} findings`;
    rows.push([`Pin from ${current} to ${version}: ${outcome}`, ms(clock), ms(cpu)]);
    current = version;
  }
  await server.close(document);
  return rows;
}

/** The server's figures on one root: its first scan, edits of its pin, and typing. */
export function benchRoot(root: PinnedRoot): Promise<Row[]> {
  const { files } = findFiles([root.folder]);
  return withServer(root.folder, async (server) => {
    const rows = [...(await firstScan(server, files.at(-1) ?? root.folder)), ...(await editPin(server, root))];
    for (const sample of samplesIn(server, files)) rows.push(await keystrokes(server, sample, KEYS_IN_ROOT));
    return [...rows, memory(server, 'afterwards')];
  });
}

/** The server's figures on a whole workspace: its first scan, typing, and its memory. */
export function benchWorkspace(folder: string): Promise<Row[]> {
  const { files } = findFiles([folder]);
  return withServer(folder, async (server) => {
    const rows = await firstScan(server, files.at(-1) ?? folder);
    rows.push(memory(server, 'after the scan'));
    const samples = samplesIn(server, files);
    const keys = Math.ceil(KEYS_IN_WORKSPACE / samples.length);
    for (const [index, sample] of samples.entries()) {
      rows.push(await keystrokes(server, sample, keys));
      rows.push(memory(server, `after ${(index + 1) * keys} keys`));
    }
    return rows;
  });
}
