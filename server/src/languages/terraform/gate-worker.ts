// eslint-disable-next-line no-restricted-imports -- It touches no file, and only silences the parser's runtime.
import fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { parse } from '@cdktf/hcl2json';

export interface Question {
  readonly before: string;
  readonly after: string;
  /** The keyword and labels of each block that may differ. */
  readonly edited: readonly (readonly string[])[];
}

export type Answer =
  | { readonly verdict: 'accepted' | 'changed-elsewhere' }
  | { readonly verdict: 'bad-input' | 'bad-output'; readonly error: string };

type Json = Record<string, unknown>;

/**
 * Go's runtime prints only when it dies, such as out of memory, and then no promise ever settles. It writes straight to
 * the process's standard error, through this thread's copy of `fs`. Ending the worker instead tells the caller at once.
 */
Object.assign(fs, { writeSync: () => process.exit(1) });

async function read(text: string): Promise<Json | string> {
  try {
    return await parse('main.tf', text);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/** Removes what lies at a path, and each object that this leaves empty. */
function drop(json: Json, [key, ...rest]: readonly string[]): void {
  if (key === undefined || !Object.hasOwn(json, key)) return;
  const child = json[key] as Json;
  drop(child, rest);
  if (rest.length === 0 || Object.keys(child).length === 0) Reflect.deleteProperty(json, key);
}

async function answer({ before, after, edited }: Question): Promise<Answer> {
  const [old, now] = [await read(before), await read(after)];
  if (typeof old === 'string') return { verdict: 'bad-input', error: old };
  if (typeof now === 'string') return { verdict: 'bad-output', error: now };
  for (const path of edited) for (const json of [old, now]) drop(json, path);
  return { verdict: isDeepStrictEqual(old, now) ? 'accepted' : 'changed-elsewhere' };
}

parentPort?.on('message', (question: Question) => {
  void answer(question).then((result) => parentPort?.postMessage(result));
});
