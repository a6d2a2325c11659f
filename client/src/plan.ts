import * as vscode from 'vscode';
import type { Server } from './server';

const PLAN = vscode.Uri.from({ scheme: 'breakwater', path: '/Upgrade plan.md' });

/** The plan as a read-only Markdown document: ready to copy, and one click from its preview. */
export class PlanDocument implements vscode.TextDocumentContentProvider {
  static readonly scheme = PLAN.scheme;
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private markdown: string | undefined;
  readonly onDidChange = this.changes.event;

  constructor(private readonly server: Server) {}

  /** The editor also asks for the text when it restores the tab in a new window. */
  provideTextDocumentContent(): string | Promise<string> {
    return this.markdown ?? this.server.request('breakwater/plan', {});
  }

  async show(): Promise<void> {
    const markdown = await this.server.requestWithProgress('Breakwater: writing the plan', 'breakwater/plan', {});
    if (markdown === undefined) return;
    this.markdown = markdown;
    this.changes.fire(PLAN);
    await vscode.window.showTextDocument(PLAN, { preview: false });
  }
}
