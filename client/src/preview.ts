import * as vscode from 'vscode';
import { withBox, type FixRequest, type Preview, type PreviewRow } from '../../server/src/protocol';
import { PreviewDiff } from './preview-diff';
import { toItem, toNodes, type Node } from './rows';
import type { Server } from './server';

const VIEW = 'breakwater.previewView';
const { Checked, Unchecked } = vscode.TreeItemCheckboxState;

/** A request, with the result that the user sees for it. */
export interface Shown {
  readonly request: FixRequest;
  readonly preview: Preview;
}

/** The one open preview: a view with a box for each whole fix, and the diff of what is ticked. */
export class PreviewView implements vscode.TreeDataProvider<Node<PreviewRow>>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly view: vscode.TreeView<Node<PreviewRow>>;
  private readonly diff = new PreviewDiff();
  private shown: Shown | undefined;
  /** Counts the previews, so that one does not inherit which rows of another were open. */
  private serial = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly server: Server) {
    this.view = vscode.window.createTreeView(VIEW, { treeDataProvider: this, manageCheckboxStateManually: true });
    this.view.onDidChangeCheckboxState(({ items }) => {
      this.inTurn((shown) => this.setBoxes(shown, items)).catch((error: unknown) => server.showError(error));
    });
  }

  /** Runs work on the open preview, after all that the user asked for earlier. So Apply never overtakes a tick. */
  inTurn<T>(work: (shown: Shown | undefined) => Promise<T>): Promise<T> {
    const result = this.lastTurn.then(() => work(this.shown));
    this.lastTurn = result.catch(() => undefined);
    return result;
  }

  /** Takes the place of any other. */
  async open(shown: Shown): Promise<void> {
    this.serial++;
    await this.show(shown);
    await vscode.commands.executeCommand('setContext', 'breakwater.isPreviewing', true);
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  }

  async update(request: FixRequest): Promise<void> {
    const preview = await vscode.window.withProgress({ location: { viewId: VIEW } }, () =>
      this.server.request('breakwater/previewFixes', request),
    );
    await this.show({ request, preview });
  }

  async close(): Promise<void> {
    await vscode.commands.executeCommand('setContext', 'breakwater.isPreviewing', false);
    await this.show(undefined);
  }

  getChildren(parent?: Node<PreviewRow>): Node<PreviewRow>[] {
    if (parent) return toNodes(parent.row.children ?? [], parent.ids);
    return toNodes(this.shown?.preview.rows ?? [], [String(this.serial)]);
  }

  getTreeItem(node: Node<PreviewRow>): vscode.TreeItem {
    const item = toItem(this.server, node);
    if (node.row.box) item.checkboxState = node.row.box.ticked ? Checked : Unchecked;
    return item;
  }

  dispose(): void {
    vscode.Disposable.from(this.view, this.diff, this.changes).dispose();
  }

  private async show(shown: Shown | undefined): Promise<void> {
    this.shown = shown;
    this.view.message = shown?.preview.message;
    this.changes.fire(undefined);
    await this.diff.show(shown?.preview.files ?? []);
  }

  private async setBoxes(
    shown: Shown | undefined,
    items: vscode.TreeCheckboxChangeEvent<Node<PreviewRow>>['items'],
  ): Promise<void> {
    if (!shown) return;
    let { choices = {} } = shown.request;
    for (const [{ row }, state] of items) if (row.box) choices = withBox(choices, row.box, state === Checked);
    try {
      await this.update({ ...shown.request, choices });
    } catch (error) {
      // The box has changed on screen, and must show again what Apply would do.
      this.changes.fire(undefined);
      throw error;
    }
    // A new diff editor takes the focus from someone who ticks with the keyboard.
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  }
}
