import { setImmediate } from 'node:timers/promises';

export interface Progress {
  report(done: number, total: number): void;
  end(): void;
}

export interface QueueHooks {
  /** Must not throw. */
  check(path: string, urgent: boolean): Promise<void>;
  startProgress(cancel: () => void): Progress;
  cancelled(unchecked: readonly string[]): void;
  changed(): void;
}

function take(paths: Set<string>): string | undefined {
  for (const path of paths) {
    paths.delete(path);
    return path;
  }
  return undefined;
}

/** The files that wait to be checked. It checks one at a time, and lets requests through after each. */
export class Queue {
  /** What the user is looking at. */
  private readonly urgent = new Set<string>();
  /** What an edit elsewhere may have changed. */
  private readonly stale = new Set<string>();
  /** The only part that the user can cancel. */
  private readonly scanning = new Set<string>();
  private scan: { progress: Progress; done: number } | undefined;
  private running = false;

  constructor(private readonly hooks: QueueHooks) {}

  get busy(): boolean {
    return this.running;
  }

  addUrgent(path: string): void {
    this.urgent.add(path);
    this.wake();
  }

  addStale(paths: Iterable<string>): void {
    for (const path of paths) this.stale.add(path);
    this.wake();
  }

  addScan(paths: Iterable<string>): void {
    for (const path of paths) this.scanning.add(path);
    if (this.scanning.size > 0) this.scan ??= { progress: this.hooks.startProgress(() => this.cancel()), done: 0 };
    this.wake();
  }

  private cancel(): void {
    const unchecked = [...this.scanning];
    this.scanning.clear();
    if (unchecked.length > 0) this.hooks.cancelled(unchecked);
  }

  private wake(): void {
    if (this.running) return;
    this.running = true;
    void this.run();
  }

  private async run(): Promise<void> {
    do {
      await setImmediate();
    } while (await this.step());
  }

  private async step(): Promise<boolean> {
    this.hooks.changed();
    if (this.scan && this.scanning.size === 0) {
      this.scan.progress.end();
      this.scan = undefined;
    }
    const urgent = take(this.urgent);
    const path = urgent ?? take(this.stale) ?? take(this.scanning);
    if (path === undefined) return (this.running = false);
    this.stale.delete(path);
    this.scanning.delete(path);
    await this.hooks.check(path, urgent !== undefined);
    this.scan?.progress.report(++this.scan.done, this.scan.done + this.scanning.size);
    return true;
  }
}
