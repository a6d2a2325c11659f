import { Worker } from 'node:worker_threads';
import type { Rewrite } from '../../engine/check/language';
import { spansAfter } from '../../engine/text/edits';
import { assetPath } from '../assets';
import { blocksTouching } from './edits/touched';
import type { Answer, Question } from './gate-worker';
import { parseDocument } from './syntax/document';
import { textOf, type Block, type Document } from './syntax/model';

/** hcl2json needs about 400 bytes of memory for each byte of text, so longer texts go block by block. */
const LONGEST_TEXT = 128 * 1024;
const LONGEST_BLOCK = 4 * LONGEST_TEXT;
/** Its start-up is not part of a parse, and is slow on a busy machine. */
const START_MILLISECONDS = 30_000;
const IDLE_MILLISECONDS = 20_000;

/** Runs a worker's questions one at a time. Out of memory, hcl2json exits or hangs without a word. */
export class Judge {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: string,
    private readonly startMilliseconds = START_MILLISECONDS,
  ) {}

  /** The answer, or why there is none. */
  ask(question: Question, milliseconds: number): Promise<Answer | string> {
    const answer = this.queue.then(() => this.run(question, milliseconds));
    this.queue = answer;
    return answer;
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private run(question: Question, milliseconds: number): Promise<Answer | string> {
    clearTimeout(this.idle);
    const allowed = milliseconds + (this.worker ? 0 : this.startMilliseconds);
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      const finish = (result: Answer | string): void => {
        clearTimeout(timer);
        worker.off('message', finish).off('error', crashed).off('exit', exited).unref();
        if (typeof result === 'string') this.stop();
        else this.idle = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
        resolve(result);
      };
      const crashed = (error: Error): void => finish(`it failed (${error.message})`);
      const exited = (): void => finish('it ended without an answer');
      // The timer is what keeps the process alive while it waits.
      const timer = setTimeout(() => finish('it took too long (limits.parseMilliseconds)'), allowed);
      worker.on('message', finish).on('error', crashed).on('exit', exited).postMessage(question);
    });
  }

  private start(): Worker {
    // Go's runtime prints when it dies, and standard output may be the language server's channel.
    const worker = new Worker(this.script, { stdout: true, stderr: true, execArgv: [] });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }
}

const judge = new Judge(assetPath('hcl2json/lib/gate.js'));

/** Why HashiCorp's own parser does not accept a rewrite, if it does not. */
export async function verify({ path, before, after, edits, limits }: Rewrite): Promise<string | undefined> {
  const [old, now] = [parseDocument(path, before, limits), parseDocument(path, after, limits)];
  const [oldBlocks, newBlocks] = [blocksTouching(old, edits), blocksTouching(now, spansAfter(edits))];
  const problem = now.problems.at(-1);
  if (
    problem &&
    (now.syntax === 'json' || now.problems.length > old.problems.length || newBlocks.some(({ broken }) => broken))
  ) {
    return `The result does not parse. ${problem.reason}`;
  }
  if (now.syntax === 'json') return undefined;

  const edited = [...oldBlocks, ...newBlocks].map(({ type, labels }) => [type, ...labels.map(({ text }) => text)]);
  const milliseconds = limits.parseMilliseconds * 2;
  if (after.length <= LONGEST_TEXT && !problem) {
    const answer = await judge.ask({ before, after, edited }, milliseconds);
    if (typeof answer === 'string' || answer.verdict !== 'bad-input') return objection(answer);
  }

  // The rest of the file is long, half-typed, or newer than the parser. It must then be exactly as it was.
  if (untouched(old, oldBlocks) !== untouched(now, newBlocks)) return objection({ verdict: 'changed-elsewhere' });
  if (newBlocks.some(({ start, end }) => end - start > LONGEST_BLOCK)) {
    return objection(`the block is longer than ${LONGEST_BLOCK / 1024} KB`);
  }
  for (const batch of batches(now, newBlocks)) {
    const reason = objection(await judge.ask({ before: '', after: batch, edited }, milliseconds));
    if (reason) return reason;
  }
  return undefined;
}

function objection(answer: Answer | string): string | undefined {
  if (typeof answer === 'string') return `HashiCorp's parser could not check the result: ${answer}.`;
  if ('error' in answer) return `The result does not parse: ${answer.error.replace(/\s+/g, ' ').slice(0, 200)}`;
  return answer.verdict === 'accepted' ? undefined : 'The result differs outside the blocks that were edited.';
}

function untouched(document: Document, touched: readonly Block[]): string {
  const skip = new Set(touched);
  return document.blocks.flatMap((block) => (skip.has(block) ? [] : textOf(document, block).trimEnd())).join('\n');
}

function batches(document: Document, blocks: readonly Block[]): string[] {
  const texts: string[] = [];
  let batch = '';
  for (const block of blocks) {
    batch += `${textOf(document, block)}\n`;
    if (batch.length < LONGEST_TEXT / 2) continue;
    texts.push(batch);
    batch = '';
  }
  return batch === '' ? texts : [...texts, batch];
}
