#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/**
 * Loads the parts in `dist/parts` with the bytecode that the build saved, since compiling is much of a short run.
 * Another version of Node rejects that bytecode and compiles as usual.
 */

type Part = (load: (id: string) => unknown, module: { exports: unknown }, filename: string, directory: string) => void;

const PART = 'part:';
const loaded = new Map<string, { script: Script; exports: unknown }>();

function load(id: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- A part's own `require`, for Node's modules.
  if (!id.startsWith(PART)) return require(id);
  const base = `${__dirname}/parts/${id.slice(PART.length)}`;
  let module = loaded.get(base);
  if (!module) {
    const filename = `${base}.js`;
    const cachedData = existsSync(`${base}.cache`) ? readFileSync(`${base}.cache`) : undefined;
    module = { script: new Script(readFileSync(filename, 'latin1'), { filename, cachedData }), exports: {} };
    loaded.set(base, module);
    (module.script.runInThisContext() as Part)(load, module, filename, __dirname);
  }
  return module.exports;
}

/** For the build: by file, the bytecode of all that has run so far. */
export function bytecode(): [string, Buffer][] {
  return [...loaded].map(([base, { script }]) => [`${base}.cache`, script.createCachedData()]);
}

// A check ends before optimised code has paid for its compiling, which took a third of the CPU, so only code that stays
// hot is optimised. Flags differ between releases of V8, and these are Node 20's. Bytecode is tied to them: set them first.
if (process.versions.v8.startsWith('11.3.')) {
  setFlagsFromString('--interrupt-budget=1000000 --wasm-tiering-budget=2000000000 --wasm-lazy-validation');
}

load(`${PART}main`);
