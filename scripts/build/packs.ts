import { existsSync, readdirSync } from 'node:fs';
import type { Pack } from '../../server/src/engine/catalog';
import { InputError } from '../../server/src/engine/errors';
import { DiskSnapshot } from '../../server/src/workspace/disk';
import { enginePath } from '../../server/src/workspace/native-paths';
import { compilePack } from '../../server/src/workspace/packs/compile';

export const ROOT = enginePath('../..', __dirname);

/** Compiles every folder under `rules`. */
export function compileBuiltInPacks(): Pack[] {
  const disk = new DiskSnapshot([ROOT]);
  const files = { text: (path: string) => disk.read(path), list: (directory: string) => disk.list(directory) };
  return readdirSync(`${ROOT}/rules`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = `${ROOT}/rules/${name}`;
      try {
        const pack = compilePack(files, folder, 'built-in');
        if (pack.id !== name) throw new Error(`${folder}: the pack's id is ${pack.id}, unlike its folder.`);
        const code = pack.rules
          .filter(({ kind }) => kind === 'code')
          .map(({ spec }) => (spec as { file: string }).file);
        const missing = [...code, pack.runbook, pack.actions].find(
          (file) => file && !existsSync(`${folder}/${file}.ts`),
        );
        if (missing) throw new Error(`${folder}: the pack names ${missing}.ts, which does not exist.`);
        return pack;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new Error(`${error.path}:${error.line ?? 1}: ${error.message}`, { cause: error });
      }
    });
}
