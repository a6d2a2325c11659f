import * as vscode from 'vscode';
import type { ConfirmedFixes } from '../../server/src/protocol';
import { AppliedEdits } from './applied-edits';
import type { FollowUpStore } from './follow-ups';
import type { Server } from './server';

/** Each holds the text of its files twice. */
const MOST_KEPT = 10;

export interface AppliedFixes {
  readonly edits: AppliedEdits;
  readonly followUps: ConfirmedFixes['followUps'];
  readonly forgetFollowUps: () => Promise<void>;
}

/** The bulk fixes of this window. It takes one back from a button, and completes the editor's own Undo of one. */
export class FixHistory implements vscode.Disposable {
  private applied: readonly AppliedFixes[] = [];
  private undone: AppliedFixes | undefined;
  /** The editor reports an Undo once for each file, and those are dealt with in turn. */
  private turn: Promise<unknown> = Promise.resolve();
  private readonly subscription = vscode.workspace.onDidChangeTextDocument((event) => this.follow(event));

  constructor(
    private readonly server: Server,
    private readonly store: FollowUpStore,
  ) {}

  /** Undefined if there is neither an edit nor an answer, and so nothing to take back. */
  async apply({ files, followUps }: ConfirmedFixes, inPlace: boolean): Promise<AppliedFixes | undefined> {
    if (files.length === 0 && Object.keys(followUps.accepted).length === 0) return undefined;
    return this.remember(await AppliedEdits.apply(this.server, files, inPlace), followUps);
  }

  /** Takes back some fixes, by default the latest. */
  async undo(fixes = this.applied.at(-1)): Promise<void> {
    if (!fixes || !this.applied.includes(fixes)) throw new Error('There are no fixes to undo.');
    await fixes.edits.undo();
    this.undone = fixes;
    await this.setApplied(this.applied.filter((other) => other !== fixes));
    await fixes.forgetFollowUps();
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private async remember(edits: AppliedEdits, followUps: AppliedFixes['followUps']): Promise<AppliedFixes> {
    const fixes = { edits, followUps, forgetFollowUps: await this.store.add(followUps) };
    this.undone = undefined;
    await this.setApplied([...this.applied, fixes].slice(-MOST_KEPT));
    return fixes;
  }

  private async setApplied(applied: readonly AppliedFixes[]): Promise<void> {
    this.applied = applied;
    await vscode.commands.executeCommand('setContext', 'breakwater.canUndo', applied.length > 0);
  }

  /** The editor's Undo restores the buffers alone, and would leave the disk fixed and a tab open for each file. */
  private follow({ document, reason }: vscode.TextDocumentChangeEvent): void {
    if (reason === undefined) return;
    const react = async (): Promise<void> => {
      const [latest, { undone }] = [this.applied.findLast(({ edits }) => edits.touches(document)), this];
      if (reason === vscode.TextDocumentChangeReason.Undo) {
        if (latest && (await latest.edits.isTakenBack())) await this.undo(latest);
      } else if (undone?.edits.touches(document) && !(await undone.edits.isTakenBack())) {
        await this.remember(undone.edits, undone.followUps);
      }
    };
    this.turn = this.turn.then(react).catch((error: unknown) => this.server.showError(error));
  }
}
