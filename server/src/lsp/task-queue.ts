import { setTimeout } from 'node:timers/promises';

/** Runs work in the order in which it was asked for. Some of it waits for the client, or for more file events. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();
  private pending = 0;

  constructor(
    private readonly onFailure: (error: unknown) => void,
    private readonly onDone: () => void,
  ) {}

  get busy(): boolean {
    return this.pending > 0;
  }

  /** Waits for the tasks that have been asked for so far, without adding one. */
  async settled(): Promise<void> {
    await this.last;
  }

  run(task: () => unknown): Promise<unknown> {
    this.pending++;
    this.last = this.last
      .then(task)
      .catch(this.onFailure)
      .finally(() => {
        this.pending--;
        this.onDone();
      });
    return this.last;
  }

  /** Gives a function that asks for a task. The task waits a little, and then runs once for all who have asked. */
  gathering(milliseconds: number, task: () => unknown): () => void {
    let isWaiting = false;
    return () => {
      if (isWaiting) return;
      isWaiting = true;
      // Tasks that are asked for together wait together, rather than one after the other.
      const due = setTimeout(milliseconds);
      void this.run(async () => {
        await due;
        isWaiting = false;
        await task();
      });
    };
  }
}
