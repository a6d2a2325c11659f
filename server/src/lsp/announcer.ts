import { CodeLensRefreshRequest, type Connection } from 'vscode-languageserver';
import { CHANGED, type Overview } from '../protocol';

const ANNOUNCE_MILLISECONDS = 250;
/** The view counts from every file. So while a check or the typing goes on, a larger workspace redraws it less often. */
const REDRAW_MILLISECONDS_PER_FILE = 1;
/** No key for this long is a pause. It must outlast a garbage collection, or each redraw would bring on the next. */
const PAUSE_MILLISECONDS_PER_FILE = 0.15;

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
  private lastChange = 0;
  /** The time of the first change since the view was last let redraw. */
  private firstChange: number | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly audience: Audience,
    private readonly news: News,
  ) {}

  announceSoon(): void {
    this.lastChange = performance.now();
    this.firstChange ??= this.lastChange;
    this.startTimer();
  }

  /** The user has waited for a long check, so its end is told at once. */
  checkEnded(milliseconds: number): void {
    if (milliseconds < ANNOUNCE_MILLISECONDS) this.announceSoon();
    else this.announce(this.news.overview(), true);
  }

  private startTimer(): void {
    this.timer ??= setTimeout(() => this.onTimer(), ANNOUNCE_MILLISECONDS);
  }

  private onTimer(): void {
    this.timer = undefined;
    const overview = this.news.overview();
    const now = performance.now();
    const waited = now - (this.firstChange ?? now);
    if (waited >= overview.files * REDRAW_MILLISECONDS_PER_FILE) this.announce(overview, true);
    else if (overview.coverage === 'checking') this.announce(overview, false);
    else if (now - this.lastChange >= overview.files * PAUSE_MILLISECONDS_PER_FILE) this.announce(overview, true);
    else this.startTimer();
  }

  private announce(overview: Overview, mayRedraw: boolean): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (mayRedraw) this.firstChange = undefined;
    const tree = mayRedraw && this.news.takeChanged();
    if (this.audience.isExtension) void this.connection.sendNotification(CHANGED, { ...overview, tree });
    if (tree && this.audience.refreshesLenses) {
      this.connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
    }
  }
}
