import { CodeLensRefreshRequest, type Connection } from 'vscode-languageserver';
import { CHANGED, type OverviewChange } from '../protocol';

const ANNOUNCE_MILLISECONDS = 250;

interface Audience {
  /** No other client knows the notification. */
  readonly isExtension: boolean;
  readonly refreshesLenses: boolean;
}

/** Says that something was checked, a few times a second at most. */
export class Announcer {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly audience: Audience,
    private readonly takeChange: () => OverviewChange,
  ) {}

  readonly announceSoon = (): void => {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const change = this.takeChange();
      if (this.audience.isExtension) void this.connection.sendNotification(CHANGED, change);
      if (change.tree && this.audience.refreshesLenses) {
        this.connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
      }
    }, ANNOUNCE_MILLISECONDS);
  };
}
