// eslint-disable-next-line no-restricted-imports -- These are Breakwater's own files, not the user's.
import { readFileSync } from 'node:fs';
import { resolvePath } from '../engine/text/paths';
/** A file that the build puts in `dist`. The bundle lives there; tests and scripts run from the source. */
export function assetPath(name: string): string {
  return resolvePath(__dirname, process.env.BREAKWATER_BUNDLED ? name : `../../../dist/${name}`);
}

export function assetBytes(name: string): Buffer {
  return readFileSync(assetPath(name));
}
