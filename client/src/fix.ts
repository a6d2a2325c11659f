import * as vscode from 'vscode';
import type { BulkFixRequest, FixSummary, FindingScope, TargetChoice } from '../../server/src/protocol';
import { applyEdits } from './preview';
import type { Server } from './server';

const COMPLETE = 'Apply the Rest';
const COPY = 'Copy Commands';
const SHOW = 'Show Findings';

async function announce(server: Server, summary: FixSummary): Promise<void> {
  const buttons = [
    ...(summary.completion.length > 0 ? [COMPLETE] : []),
    ...(summary.commands.length > 0 ? [COPY] : []),
    ...(summary.left > 0 ? [SHOW] : []),
  ];
  const choice = await (summary.warning
    ? vscode.window.showWarningMessage(summary.message, ...buttons)
    : vscode.window.showInformationMessage(summary.message, ...buttons));
  if (choice === COMPLETE) await applyEdits(server, summary.completion, 'at-once');
  if (choice === COPY) await vscode.env.clipboard.writeText(`${summary.commands.join('\n')}\n`);
  if (choice === SHOW) await vscode.commands.executeCommand('breakwater.findings.focus');
}

async function runFixes(server: Server, request: BulkFixRequest): Promise<void> {
  const proposal = await server.requestWithProgress('Breakwater: preparing fixes', 'breakwater/proposeFixes', request);
  if (!proposal) return;
  const { id, files } = proposal;
  const inPlace = files.every(({ uri, edits }) => uri === request.scope.uri && edits.every(({ ticked }) => ticked));
  const texts = files.length === 0 ? {} : await applyEdits(server, files, inPlace ? 'in-place' : 'preview');
  if (!texts) return;
  const summary = await server.request('breakwater/concludeFixes', { id, texts });
  // A notification stays open until it is dismissed, and the command must not wait for that.
  announce(server, summary).catch((error: unknown) => vscode.window.showErrorMessage(String(error)));
}

export function fixScope(server: Server, scope: FindingScope): Promise<void> {
  return runFixes(server, { scope });
}

export async function fixFile(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (document) await runFixes(server, { scope: { uri: document.uri.toString() }, safeOnly: true });
  else void vscode.window.showInformationMessage('Open the file to fix first.');
}

async function pickTarget(choices: readonly TargetChoice[]): Promise<TargetChoice | undefined> {
  const items = choices.flatMap((choice, index): (vscode.QuickPickItem & { choice?: TargetChoice })[] => {
    const item = { label: choice.label, description: choice.description, detail: choice.detail, choice };
    const separator = { label: choice.group, kind: vscode.QuickPickItemKind.Separator };
    return choices[index - 1]?.group === choice.group ? [item] : [separator, item];
  });
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Breakwater: Upgrade Workspace',
    placeHolder: 'Choose the version to upgrade to. You will see every edit before it is made.',
    matchOnDescription: true,
  });
  return picked?.choice;
}

/** From the tree, the scope names the upgrade and perhaps a module. From the palette, the user picks. */
export async function upgradeWorkspace(server: Server, { upgrade, ...scope }: FindingScope): Promise<void> {
  const choices = await server.requestWithProgress('Breakwater: reading versions', 'breakwater/targets', { scope });
  if (!choices) return;
  if (choices.length === 0) {
    void vscode.window.showInformationMessage('Breakwater knows no upgrade for the dependencies used here.');
    return;
  }
  const choice = choices.find((candidate) => candidate.upgrade === upgrade) ?? (await pickTarget(choices));
  if (choice) await runFixes(server, { scope, target: choice.target });
}
