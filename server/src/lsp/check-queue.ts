import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Connection } from 'vscode-languageserver';
import { tidyMemory } from './memory';
import { ScanProgress } from './progress';

interface CheckHooks {
  /** Must not throw. */
  check(path: string, urgent: boolean): void;
  cancelled(unchecked: readonly string[]): void;
  changed(): void;
  /** Nothing is left to check. The time leaves out the requests that were let through. */
  idle(milliseconds: number): void;
}

/** The files that wait to be checked. It checks one at a time, and lets requests through after each. */
export class CheckQueue {
  busy = false;
  /** What the user is looking at. */
  private readonly urgent = new Set<string>();
  /** What an edit elsewhere may have changed. */
  private readonly stale = new Set<string>();
  /** The only part that the user can cancel. */
  private readonly scanning = new Set<string>();
  private progress: ScanProgress | undefined;
  private pausedUntil = 0;
  private workingTime = 0;

  constructor(
    private readonly connection: Connection,
    private readonly hooks: CheckHooks,
  ) {}

  add(priority: 'urgent' | 'stale' | 'scanning', paths: Iterable<string>): void {
    for (const path of paths) this[priority].add(path);
    if (this.scanning.size > 0) this.progress ??= new ScanProgress(this.connection, () => this.cancel());
    this.hooks.changed();
    if (!this.busy) void this.run();
  }

  pause(milliseconds: number): void {
    this.pausedUntil = performance.now() + milliseconds;
  }

  private cancel(): void {
    if (this.scanning.size > 0) this.hooks.cancelled([...this.scanning]);
    this.scanning.clear();
  }

  private async run(): Promise<void> {
    this.busy = true;
    this.workingTime = 0;
    do {
      await setImmediate();
      while (performance.now() < this.pausedUntil) await setTimeout(this.pausedUntil - performance.now());
      this.hooks.changed();
      tidyMemory({ isScanning: this.scanning.size > 0 });
    } while (this.checkNext());
    this.busy = false;
    this.hooks.idle(this.workingTime);
  }

  /** False if no file was waiting. */
  private checkNext(): boolean {
    if (this.scanning.size === 0) {
      this.progress?.end();
      this.progress = undefined;
    }
    const [path] = [this.urgent, this.stale, this.scanning].find((paths) => paths.size > 0) ?? [];
    if (path === undefined) return false;
    this.stale.delete(path);
    this.scanning.delete(path);
    const started = performance.now();
    this.hooks.check(path, this.urgent.delete(path));
    this.workingTime += performance.now() - started;
    this.progress?.countFile(this.scanning.size);
    return true;
  }
}
