import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';

/** The progress bar of a scan, which does not wait for the client to agree to show it. */
export class ScanProgress {
  private readonly reporter: Promise<WorkDoneProgressServerReporter | undefined>;
  private done = 0;
  private percentage = 0;

  constructor(connection: Connection, cancel: () => void) {
    this.reporter = connection.window.createWorkDoneProgress().catch(() => undefined);
    void this.reporter.then((reporter) => {
      reporter?.begin('Breakwater', 0, 'checking the workspace', true);
      reporter?.token.onCancellationRequested(cancel);
    });
  }

  countFile(left: number): void {
    const [done, total] = [++this.done, this.done + left];
    const percentage = Math.floor((100 * done) / total);
    if (percentage <= this.percentage) return;
    this.percentage = percentage;
    void this.reporter.then((reporter) => reporter?.report(percentage, `checked ${done} of ${total} files`));
  }

  end(): void {
    void this.reporter.then((reporter) => reporter?.done());
  }
}
