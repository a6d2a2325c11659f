import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Preview } from '../../server/src/protocol';

const SCHEME = 'breakwater-preview';
const TITLE = 'Breakwater Preview';

/** Both sides are copies, so that a look at a file does not count as opening it. */
function addressOf(uri: string, side: 'before' | 'after'): vscode.Uri {
  const path = `/${vscode.workspace.asRelativePath(vscode.Uri.parse(uri)).replace(/^\//, '')}`;
  return vscode.Uri.from({ scheme: SCHEME, path, query: JSON.stringify([uri, side]) });
}

function openTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label.startsWith(TITLE));
}

/** Every change of a preview, in one diff editor. */
export class PreviewDiff implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);
  private files = new Map<string, Preview['files'][number]>();

  provideTextDocumentContent({ query }: vscode.Uri): string {
    const [uri, side] = JSON.parse(query) as [string, 'before' | 'after'];
    return this.files.get(uri)?.[side] ?? '';
  }

  /** With no files, it closes the editor. */
  async show(files: Preview['files']): Promise<void> {
    const addresses = files.map(({ uri }) => uri);
    const isOpen = openTabs().length > 0 && isDeepStrictEqual(addresses, [...this.files.keys()]);
    this.files = new Map(files.map((file) => [file.uri, file]));
    const rows = addresses.map((uri) => [vscode.Uri.parse(uri), addressOf(uri, 'before'), addressOf(uri, 'after')]);
    for (const side of rows.flatMap((row) => row.slice(1))) this.changes.fire(side);
    if (isOpen) return;
    await vscode.window.tabGroups.close(openTabs(), true);
    if (rows.length > 0) await vscode.commands.executeCommand('vscode.changes', TITLE, rows);
  }

  dispose(): void {
    vscode.Disposable.from(this.registration, this.changes).dispose();
  }
}
