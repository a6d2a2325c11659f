import { CodeLensRefreshRequest, type Connection } from 'vscode-languageserver';
import { CHANGED, type Overview } from '../protocol';

const ANNOUNCE_MILLISECONDS = 250;
/** The rows are counted from every file. Redrawn at each announcement, they would slow a large scan threefold. */
const REDRAW_MILLISECONDS_PER_FILE = 1;

interface Audience {
  /** No other client knows the notification. */
  readonly isExtension: boolean;
  readonly refreshesLenses: boolean;
}

interface News {
  overview(): Overview;
  /** Whether anything that the view or a lens shows has changed since the last call. */
  takeChanged(): boolean;
}

/** Says that something was checked, a few times a second at most. */
export class Announcer {
  private timer: NodeJS.Timeout | undefined;
  /** While a check goes on from one announcement to the next, when the view may be redrawn. */
  private nextRedraw: number | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly audience: Audience,
    private readonly news: News,
  ) {}

  readonly announceSoon = (): void => {
    this.timer ??= setTimeout(() => this.announce(), ANNOUNCE_MILLISECONDS);
  };

  /** The end of a check that was announced as under way is told at once. */
  readonly announceEnd = (): void => {
    if (this.nextRedraw === undefined) this.announceSoon();
    else this.announce();
  };

  private announce(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const overview = this.news.overview();
    const tree = this.isRedrawDue(overview) && this.news.takeChanged();
    if (this.audience.isExtension) void this.connection.sendNotification(CHANGED, { ...overview, tree });
    if (tree && this.audience.refreshesLenses) {
      this.connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
    }
  }

  private isRedrawDue({ coverage, files }: Overview): boolean {
    const now = performance.now();
    if (coverage !== 'checking') {
      this.nextRedraw = undefined;
      return true;
    }
    const interval = files * REDRAW_MILLISECONDS_PER_FILE;
    this.nextRedraw ??= now + interval - ANNOUNCE_MILLISECONDS;
    if (now < this.nextRedraw) return false;
    this.nextRedraw = now + interval;
    return true;
  }
}
