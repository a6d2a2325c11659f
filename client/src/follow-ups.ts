import { isDeepStrictEqual } from 'node:util';
import type * as vscode from 'vscode';
import { addFollowUps, NO_FOLLOW_UPS, type ConfirmedFixes, type FollowUps } from '../../server/src/protocol';
import type { Server } from './server';

const KEY = 'followUps';

/** Keeps the steps that are left after fixes, so that they outlive the server and the window. */
export class FollowUpStore {
  private current: FollowUps;

  constructor(
    private readonly server: Server,
    private readonly storage: vscode.Memento,
  ) {
    this.current = storage.get(KEY, NO_FOLLOW_UPS);
  }

  /** Hands them to a server that has just started. */
  send(): Promise<void> {
    return this.set(this.current);
  }

  /** Gives the work that takes them out again. */
  async add(added: ConfirmedFixes['followUps']): Promise<() => Promise<void>> {
    const { accepted } = this.current;
    await this.set(addFollowUps(this.current, added));
    return () => {
      const runs = this.current.runs.filter((run) => !added.runs.some((other) => isDeepStrictEqual(run, other)));
      return this.set({ ...this.current, runs, accepted });
    };
  }

  dismiss(ids: readonly string[]): Promise<void> {
    return this.set({ ...this.current, dismissed: [...this.current.dismissed, ...ids] });
  }

  private async set(followUps: FollowUps): Promise<void> {
    this.current = followUps;
    const kept = await this.server.request('breakwater/setFollowUps', followUps);
    if (this.current !== followUps) return;
    this.current = kept;
    // Without git no commit ends an upgrade, so closing the window does.
    await this.storage.update(KEY, { ...kept, runs: kept.runs.map((run) => ({ ...run, raised: [] })) });
  }
}
