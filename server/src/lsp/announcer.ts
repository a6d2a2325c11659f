import type { Connection } from 'vscode-languageserver';
import { CHANGED, type OverviewChange } from '../protocol';

const ANNOUNCE_MILLISECONDS = 250;

/** Says that something was checked, a few times a second at most. */
export class Announcer {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    /** Absent unless the client is the extension, since no other knows the notification. */
    private readonly connection: Connection | undefined,
    private readonly takeChange: () => OverviewChange,
    private readonly onAnnounced: (change: OverviewChange) => void,
  ) {}

  readonly announceSoon = (): void => {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const change = this.takeChange();
      void this.connection?.sendNotification(CHANGED, change);
      this.onAnnounced(change);
    }, ANNOUNCE_MILLISECONDS);
  };
}
