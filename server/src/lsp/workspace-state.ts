import { accessSync, constants } from 'node:fs';
import type { Checker } from '../engine/check/checker';
import { fixFiles } from '../engine/fix/fix-loop';
import { OUTSIDE } from '../engine/fix/obstacles';
import type { FixRequest, FixResult, HeldFix } from '../engine/fix/request';
import { unlessSkipped } from '../engine/model/errors';
import { isWithin } from '../engine/text/paths';
import { describeHeld } from '../report/roots';
import { readText } from '../workspace/read';
import { resolveLink } from '../workspace/walk';
import type { Buffers } from './buffers';
import type { Folders } from './folders';

/** An editor changes such a file merely by loading and saving it. */
export function mixesLineEnds(path: string): boolean {
  const text = unlessSkipped(() => readText(path)) ?? '';
  return /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text));
}

/** The workspace, read afresh. Edits are made from it, so that a missed file event cannot misplace one. */
export class WorkspaceState {
  private readonly obstacles = new Map<string, string | undefined>();

  constructor(
    readonly buffers: Buffers,
    readonly checker: Checker,
    private readonly folders: Folders,
  ) {}

  /** Runs the fix loop, which holds back each fix that would edit a file that must be left alone. */
  fixFiles(request: Pick<FixRequest, 'paths' | 'choose'> & Partial<FixRequest>): Promise<FixResult> {
    const { project, selection } = this.checker;
    const mayWrite = (path: string): boolean => !this.whyLeaveAlone(path);
    return fixFiles({ snapshot: project.snapshot, host: project.host, selection, mayWrite, ...request });
  }

  whyHeld(held: HeldFix): string {
    const { outside } = held;
    const own = outside && this.whyLeaveAlone(outside);
    const text = describeHeld(held, (path) => this.folders.display(path));
    return own ? text.replace(OUTSIDE, () => own) : text;
  }

  /** Why the editor must not be asked to change a closed file. The user chose to open the others. */
  whyLeaveAlone(path: string): string | undefined {
    if (!this.obstacles.has(path) && !this.buffers.get(path)) this.obstacles.set(path, this.findObstacle(path));
    return this.obstacles.get(path);
  }

  private findObstacle(path: string): string | undefined {
    const name = this.folders.display(path);
    const real = (other: string): string => resolveLink(other)?.real ?? other;
    const isInside = this.folders.paths.some((folder) => isWithin(real(path), real(folder)));
    if (!isInside) return `${name} is outside the workspace.`;
    try {
      accessSync(path, constants.W_OK);
    } catch {
      return `${name} is read-only.`;
    }
    const isAsSaved = unlessSkipped(() => this.checker.project.text(path) === readText(path)) ?? true;
    if (!isAsSaved) return `${name} has just changed, or links to a file with unsaved changes.`;
    if (!mixesLineEnds(path)) return undefined;
    return `${name} mixes line ends, which the editor would change. Run "breakwater fix", which keeps them.`;
  }
}
