import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Overview, RowActions, ViewRow } from '../../server/src/protocol';
import { toItem, toNodes, type Node } from './rows';
import type { Server } from './server';

export type ViewNode = Node<ViewRow>;

const PARTIAL: Record<Overview['coverage'], string | undefined> = {
  checking: 'Checking the workspace…',
  cancelled: 'The check was cancelled, so some files were not checked.',
  'open-files': 'Only open files are checked.',
  complete: undefined,
};

/** Having got some rows, the editor asks for those below them within this time. */
const LOADING_MILLISECONDS = 300;

/** A click on a row that has no children and no place runs the first of these that it has. */
const ON_CLICK: readonly (readonly [keyof RowActions, string])[] = [
  ['setVersion', 'breakwater.setVersionNode'],
  ['upgrade', 'breakwater.upgradeNode'],
  ['copy', 'breakwater.copyNode'],
  ['plan', 'breakwater.planNode'],
];

/** Each root, with its work in order. The empty states are the manifest's `viewsWelcome`. */
export class FindingsView implements vscode.TreeDataProvider<ViewNode>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly view: vscode.TreeView<ViewNode>;
  private readonly subscription: vscode.Disposable;
  /** The lists of rows that the editor has asked for since the last redraw. */
  private drawn: { readonly ids: readonly string[]; readonly rows: Promise<ViewRow[]> }[] = [];
  private loading: Promise<void> = Promise.resolve();

  constructor(private readonly server: Server) {
    this.view = vscode.window.createTreeView('breakwater.findings', { showCollapseAll: true, treeDataProvider: this });
    this.subscription = server.onChanged(({ coverage, findings, skipped, unchecked, tree }) => {
      const tooltip = `${findings} ${findings === 1 ? 'finding' : 'findings'}`;
      this.view.badge = findings > 0 ? { value: findings, tooltip } : undefined;
      // A message would hide the welcome text of an empty view.
      this.view.message = findings + skipped + unchecked > 0 ? PARTIAL[coverage] : undefined;
      void vscode.commands.executeCommand('setContext', 'breakwater.coverage', coverage);
      if (tree) void this.redrawIfOutdated();
    });
  }

  async getChildren(parent?: ViewNode): Promise<ViewNode[]> {
    const ids = parent?.ids ?? [];
    const rows = this.server.request('breakwater/tree', { ids });
    this.drawn.push({ ids, rows });
    this.loading = Promise.allSettled([this.loading, rows.finally(() => setTimeout(LOADING_MILLISECONDS))]).then(
      () => undefined,
    );
    return toNodes(await rows, ids);
  }

  /** Only top rows are ever revealed. */
  getParent(): undefined {
    return undefined;
  }

  getTreeItem(node: ViewNode): vscode.TreeItem {
    const { actions = {}, state } = node.row;
    const item = toItem(this.server, node);
    item.contextValue = Object.keys(actions).join(' ');
    const [, command] = ON_CLICK.find(([action]) => actions[action]) ?? [];
    if (command && !state) item.command ??= { title: node.row.label, command, arguments: [node] };
    return item;
  }

  async showRoot(id: string): Promise<void> {
    const node = (await this.getChildren()).find(({ row }) => row.id === id);
    // The editor cannot find a row while it loads or redraws the tree. Showing the view is enough then.
    if (node) await this.view.reveal(node, { expand: true }).then(undefined, () => undefined);
    await vscode.commands.executeCommand('breakwater.findings.focus');
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.view, this.changes).dispose();
  }

  /** A click on a row's button is lost while the tree is being redrawn, so that is not done for nothing. */
  private async redrawIfOutdated(): Promise<void> {
    const { drawn } = this;
    if (drawn.length === 0 || (this.view.visible && (await this.isCurrent().catch(() => false)))) return;
    // A redraw in the middle of loading can leave open rows without their children.
    for (let awaited; awaited !== this.loading;) await (awaited = this.loading);
    if (this.drawn !== drawn) return;
    this.drawn = [];
    this.changes.fire(undefined);
  }

  private async isCurrent(): Promise<boolean> {
    for (const { ids, rows } of this.drawn) {
      if (!isDeepStrictEqual(await rows, await this.server.request('breakwater/tree', { ids }))) return false;
    }
    return true;
  }
}
