import * as vscode from 'vscode';
import { CLIENT_COMMANDS, commandAddress, type Scope } from '../../server/src/protocol';
import type { Server } from './server';

const COPY = 'breakwater.copyPlan';

const STYLE = `
  body { max-width: 60em; padding: 0 2em 2em; font-size: 14px; line-height: 1.6; }
  nav { float: right; margin-top: 0.5em; }
  nav a { padding: 0.4em 0.9em; border-radius: 2px; text-decoration: none; }
  nav a, nav a:hover { color: var(--vscode-button-foreground); background: var(--vscode-button-background); }
  a code { color: inherit; }
  table { border-collapse: collapse; }
  th, td { padding: 0.3em 0.8em; border-bottom: 1px solid var(--vscode-editorWidget-border); }
  th { text-align: left; }
  pre { padding: 0.8em; overflow-x: auto; background: var(--vscode-textCodeBlock-background); }
  pre code { padding: 0; color: inherit; background: none; }
  li.task { list-style-type: '☐  '; }`;

/** The page runs no script and loads nothing. */
function pageOf(body: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <style>${STYLE}</style></head>
    <body><nav><a href="${commandAddress(COPY)}">Copy Markdown</a></nav>${body}</body></html>`;
}

/** The plan, rendered. While it can be seen, it follows every change. */
export class PlanPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private scope: Scope = {};
  private isOutdated = false;
  private refreshing: vscode.CancellationTokenSource | undefined;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscription = server.onChanged(({ coverage }) => {
      this.isOutdated = true;
      this.refreshing?.cancel();
      if (coverage !== 'checking') void this.refresh();
    });
  }

  async show(scope: Scope = {}): Promise<void> {
    const plan = await this.server.requestWithProgress('Breakwater: writing the plan', 'breakwater/plan', { scope });
    if (!plan) return;
    this.refreshing?.cancel();
    this.scope = scope;
    this.panel ??= this.createPanel();
    this.draw(plan.html);
    this.panel.reveal();
  }

  async copy(): Promise<void> {
    const { markdown } = await this.server.request('breakwater/plan', { scope: this.scope });
    await vscode.env.clipboard.writeText(markdown);
    vscode.window.setStatusBarMessage('The plan’s Markdown is copied.', 4000);
  }

  /** Beside the plan, so that the reader keeps their place in it. */
  async openPlace(uri: string, line: number): Promise<void> {
    const viewColumn = this.panel?.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    const selection = new vscode.Range(line - 1, 0, line - 1, 0);
    await vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn, selection });
  }

  dispose(): void {
    this.subscription.dispose();
    this.panel?.dispose();
  }

  private createPanel(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel('breakwater.plan', 'Upgrade Plan', vscode.ViewColumn.Active, {
      enableCommandUris: [COPY, CLIENT_COMMANDS.openPlace],
      enableFindWidget: true,
      localResourceRoots: [],
    });
    panel.onDidChangeViewState(() => void this.refresh());
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.scope = {};
    });
    return panel;
  }

  private draw(html: string): void {
    if (this.panel) this.panel.webview.html = pageOf(html);
  }

  private async refresh(): Promise<void> {
    if (!this.isOutdated || !this.panel?.visible) return;
    this.isOutdated = false;
    const { token } = (this.refreshing = new vscode.CancellationTokenSource());
    const plan = this.server.request('breakwater/plan', { scope: this.scope }, token);
    const html = await plan.then((it) => it.html, failureHtml);
    if (!token.isCancellationRequested) this.draw(html);
  }
}

/** An old plan must not stand in for one that cannot be written. */
function failureHtml(error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  return `<p>The plan cannot be written. ${reason.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`;
}
