import * as vscode from 'vscode';
import type { ConfirmedFixes, FixRequest, Scope, Target, TargetChoice } from '../../server/src/protocol';
import type { PreviewView, Shown } from './preview';
import type { Server } from './server';
import type { AppliedFixes, FixHistory } from './undo';

const NEXT = 'Next Steps';
const UNDO = 'Undo';

/** The way of every bulk fix: preview, confirm, apply, tell. */
export class BulkFixes {
  constructor(
    private readonly server: Server,
    private readonly preview: PreviewView,
    private readonly history: FixHistory,
  ) {}

  /** Opens a preview, unless there is nothing to see in one. */
  start(request: FixRequest): Promise<void> {
    // The user has just answered the only question that a preview would ask.
    const isAnswer = request.choices?.prefer !== undefined && !request.target;
    return this.run(request, ({ preview }) => isAnswer && preview.files.length === 0);
  }

  /** Without a target, the user picks one. */
  async upgrade(request: FixRequest): Promise<void> {
    const target = request.target ?? (await this.pickTarget(request.scope));
    if (target) await this.start({ ...request, target });
  }

  async fixFile(): Promise<void> {
    const uri = vscode.window.activeTextEditor?.document.uri.toString();
    if (uri === undefined) return void vscode.window.showInformationMessage('Open the file to fix first.');
    const staysInFile = ({ preview }: Shown): boolean =>
      !preview.hasSteps && preview.files.every((file) => file.uri === uri);
    await this.run({ scope: { uri } }, staysInFile);
  }

  applyPreview(): Promise<void> {
    return this.preview.inTurn(async (shown) => {
      if (shown && !(await this.apply(shown, false))) await this.preview.update(shown.request);
    });
  }

  discardPreview(): Promise<void> {
    return this.preview.inTurn(() => this.preview.close());
  }

  private run(request: FixRequest, needsNoPreview: (shown: Shown) => boolean): Promise<void> {
    return this.preview.inTurn(async () => {
      const preview = await this.server.requestWithProgress(
        'Breakwater: preparing fixes',
        'breakwater/previewFixes',
        request,
      );
      if (!preview) return;
      const shown = { request, preview };
      if (!preview.isWorthShowing || needsNoPreview(shown)) await this.apply(shown, true);
      else await this.preview.open(shown);
    });
  }

  /** False if the files are no longer those of the preview. Fixes are made `inPlace` if no preview was opened for them. */
  private async apply({ request, preview: { basis } }: Shown, inPlace: boolean): Promise<boolean> {
    const confirmed = await vscode.window.withProgress({ location: { viewId: 'breakwater' } }, () =>
      this.server.request('breakwater/confirmFixes', { ...request, basis }),
    );
    if ('refusal' in confirmed) {
      void vscode.window.showWarningMessage(confirmed.refusal);
      return false;
    }
    const applied = await this.history.apply(confirmed, inPlace);
    // The preview stands in the place of the view, to which the notification leads.
    if (!inPlace) await this.preview.close();
    for (const line of [confirmed.message, ...confirmed.details]) this.server.output.info(line);
    // A notification stays open until it is dismissed, and the command must not wait for that.
    this.announce(confirmed, applied).catch((error: unknown) => this.server.showError(error));
    return true;
  }

  private async announce({ message, warning }: ConfirmedFixes, applied: AppliedFixes | undefined): Promise<void> {
    const buttons = applied ? [NEXT, UNDO] : [NEXT];
    const choice = await (warning
      ? vscode.window.showWarningMessage(message, ...buttons)
      : vscode.window.showInformationMessage(message, ...buttons));
    if (choice === NEXT) await vscode.commands.executeCommand('breakwater.findings.focus');
    if (choice === UNDO) await this.history.undo(applied);
  }

  private async pickTarget(scope: Scope): Promise<Target | undefined> {
    const choices = await this.server.requestWithProgress('Breakwater: reading versions', 'breakwater/targets', {
      scope,
    });
    if (choices?.length === 0)
      void vscode.window.showInformationMessage('Breakwater knows no upgrade for the dependencies used here.');
    if (!choices?.length) return undefined;
    const items = choices.flatMap((choice, index): (vscode.QuickPickItem & { choice?: TargetChoice })[] => {
      const item = { label: choice.label, description: choice.description, detail: choice.detail, choice };
      const separator = { label: choice.group, kind: vscode.QuickPickItemKind.Separator };
      return choices[index - 1]?.group === choice.group ? [item] : [separator, item];
    });
    const picked = await vscode.window.showQuickPick(items, {
      title: 'Breakwater: Upgrade',
      placeHolder: 'Choose the version to upgrade to. You will see every edit before it is made.',
    });
    return picked?.choice?.target;
  }
}
