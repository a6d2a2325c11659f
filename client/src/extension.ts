import * as vscode from 'vscode';
import type { TreeNode } from '../../server/src/protocol';
import { registerFindingsView } from './findings-view';
import { fixFile, fixScope, upgradeWorkspace } from './fix';
import { PlanDocument } from './plan';
import { Server } from './server';
import { registerVersionStatus, setVersion } from './version-status';

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel('Breakwater', { log: true });
  const server = new Server(context, output);
  const plan = new PlanDocument(server);
  const { registerCommand } = vscode.commands;
  context.subscriptions.push(
    output,
    registerFindingsView(server),
    registerVersionStatus(server),
    vscode.workspace.registerTextDocumentContentProvider(PlanDocument.scheme, plan),
    registerCommand('breakwater.fixFile', () => fixFile(server)),
    registerCommand('breakwater.fixWorkspace', () => fixScope(server, {})),
    registerCommand('breakwater.upgradeWorkspace', () => upgradeWorkspace(server, {})),
    registerCommand('breakwater.fixNode', (node?: TreeNode) => node && fixScope(server, node.scope)),
    registerCommand('breakwater.upgradeNode', (node?: TreeNode) => node && upgradeWorkspace(server, node.scope)),
    registerCommand('breakwater.showPlan', () => plan.show()),
    registerCommand('breakwater.setVersion', (dependency?: string, uri?: string) =>
      setVersion(server, dependency, uri),
    ),
    registerCommand('breakwater.checkWorkspace', () => server.request('breakwater/checkWorkspace', {})),
    registerCommand('breakwater.showOutput', () => output.show(true)),
    registerCommand('breakwater.restart', () => server.restart()),
  );
  running = server;
  await server.start();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
