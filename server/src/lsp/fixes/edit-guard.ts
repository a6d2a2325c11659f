import { accessSync, constants } from 'node:fs';
import { unlessSkipped } from '../../engine/model/errors';
import { isWithin } from '../../engine/text/paths';
import { readText } from '../../workspace/read';
import { resolveLink } from '../../workspace/walk';
import type { Buffers } from '../buffers';
import type { Folders } from '../folders';

/** Gives a sentence that says why the editor must not be asked to change a file, if there is a reason. */
export type EditGuard = (path: string) => string | undefined;

/** An editor changes such a file merely by loading and saving it. */
export function mixesLineEnds(path: string): boolean {
  const text = unlessSkipped(() => readText(path)) ?? '';
  return /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text));
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** It guards closed files only, since the user chose to open the others. */
export function editGuard(buffers: Buffers, folders: Folders): EditGuard {
  const realPath = (path: string): string => resolveLink(path)?.real ?? path;
  const examine: EditGuard = (path) => {
    const [name, real] = [folders.display(path), realPath(path)];
    if (!folders.paths.some((folder) => isWithin(real, realPath(folder)))) return `${name} is outside the workspace.`;
    if (!isWritable(path)) return `${name} is read-only.`;
    if (!mixesLineEnds(path)) return undefined;
    return `${name} mixes line ends, which the editor would change. Run "breakwater fix", which keeps them.`;
  };
  const reasons = new Map<string, string | undefined>();
  return (path) => {
    if (!reasons.has(path) && !buffers.get(path)) reasons.set(path, examine(path));
    return reasons.get(path);
  };
}
