#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/**
 * Starts the bundle with the bytecode that the build saved, since compiling it is a large part of a short run.
 * Another version of Node rejects that bytecode and compiles as usual.
 */

const filename = `${__dirname}/cli.js`;
const cache = `${__dirname}/cli.cache`;
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

export function bytecode(): Buffer {
  return script.createCachedData();
}

(script.runInThisContext() as (load: NodeJS.Require, filename: string, directory: string) => void)(require, filename, __dirname);
