import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Progress } from './queue';

/** The scan does not wait for the client to agree to show its progress. */
export function startProgress(connection: Connection, cancel: () => void): Progress {
  let reporter: WorkDoneProgressServerReporter | undefined;
  let ended = false;
  let shown = 0;
  connection.window.createWorkDoneProgress().then(
    (created) => {
      reporter = created;
      created.begin('Breakwater', 0, 'checking the workspace', true);
      created.token.onCancellationRequested(cancel);
      if (ended) created.done();
    },
    () => connection.console.warn('The client refused to show progress.'),
  );
  return {
    report(done, total) {
      const percentage = Math.floor((100 * done) / total);
      if (percentage <= shown) return;
      shown = percentage;
      reporter?.report(percentage, `checked ${done} of ${total} files`);
    },
    end() {
      ended = true;
      reporter?.done();
    },
  };
}
