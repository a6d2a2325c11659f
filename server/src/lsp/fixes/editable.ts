import { accessSync, constants } from 'node:fs';
import { unlessSkipped } from '../../engine/model/errors';
import { isWithin } from '../../engine/text/paths';
import { readText } from '../../workspace/read';
import { resolveLink } from '../../workspace/walk';
import type { Buffers } from '../buffers';
import type { Folders } from '../folders';

function mixesLineEnds(text: string): boolean {
  return /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text));
}

/** What an editor would change in a file merely by loading and saving it. */
export function lossOnSave(path: string): string | undefined {
  if (!resolveLink(path)?.isFile) return undefined;
  const text = unlessSkipped(() => readText(path)) ?? '';
  return mixesLineEnds(text) ? 'mixes line ends, which an editor makes uniform' : undefined;
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Decides which files the editor may be asked to change. An open file is the user's own business. */
export class Editable {
  private readonly obstacles = new Map<string, string | undefined>();

  constructor(
    private readonly buffers: Buffers,
    private readonly folders: Folders,
  ) {}

  /** A sentence that says why a file must be left alone, if it must. */
  obstacle(path: string): string | undefined {
    if (!this.obstacles.has(path)) this.obstacles.set(path, this.buffers.get(path) ? undefined : this.examine(path));
    return this.obstacles.get(path);
  }

  private examine(path: string): string | undefined {
    const name = this.folders.display(path);
    const real = resolveLink(path)?.real ?? path;
    const reals = this.folders.paths.map((folder) => resolveLink(folder)?.real ?? folder);
    if (!reals.some((folder) => isWithin(real, folder))) return `${name} is outside the workspace.`;
    if (!isWritable(path)) return `${name} is read-only.`;
    const loss = lossOnSave(path);
    return loss && `${name} ${loss}. The command "breakwater fix" keeps every byte.`;
  }
}
