import * as vscode from 'vscode';
import {
  CLIENT_COMMANDS,
  type AppliedRun,
  type FixRequest,
  type RowActions,
  type Scope,
} from '../../server/src/protocol';
import { FindingsView, type ViewNode } from './findings-view';
import { BulkFixes } from './fix';
import { FollowUpStore } from './follow-ups';
import { PlanPanel } from './plan';
import { PreviewView } from './preview';
import { Server } from './server';
import { FixHistory } from './undo';
import { registerVersionStatus, setVersion } from './version-status';

let running: Server | undefined;

/** An error that a command throws from the palette would be a modal dialog. */
function register(server: Server, id: string, run: (...args: never[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(id, async (...args: never[]) => {
    try {
      await run(...args);
    } catch (error) {
      server.showError(error);
    }
  });
}

/** The command of a button on the view's rows. */
function onRow<Name extends keyof RowActions>(
  name: Name,
  run: (argument: NonNullable<RowActions[Name]>) => unknown,
): (node?: ViewNode) => unknown {
  return (node) => {
    const argument = node?.row.actions?.[name];
    return argument === undefined ? undefined : run(argument);
  };
}

async function copyCommand(line: string): Promise<void> {
  await vscode.env.clipboard.writeText(line);
  vscode.window.setStatusBarMessage('The command is copied.', 4000);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel('Breakwater', { log: true });
  const server = new Server(context, output);
  const followUps = new FollowUpStore(server, context.workspaceState);
  const [view, preview, plan] = [new FindingsView(server), new PreviewView(server), new PlanPanel(server)];
  const history = new FixHistory(server, followUps);
  const fixes = new BulkFixes(server, preview, history);
  const commands = {
    'breakwater.fixFile': () => fixes.fixFile(),
    'breakwater.fixWorkspace': () => fixes.start({ scope: {} }),
    'breakwater.upgradeWorkspace': () => fixes.upgrade({ scope: {} }),
    'breakwater.applyPreview': () => fixes.applyPreview(),
    'breakwater.discardPreview': () => fixes.discardPreview(),
    'breakwater.undoFixes': () => history.undo(),
    'breakwater.copyPlan': () => plan.copy(),
    'breakwater.checkWorkspace': () => server.request('breakwater/checkWorkspace', {}),
    'breakwater.showOutput': () => output.show(true),
    'breakwater.restart': () => server.restart(),

    'breakwater.fixNode': onRow('fix', (request) => fixes.start(request)),
    'breakwater.upgradeNode': onRow('upgrade', (request) => fixes.upgrade(request)),
    'breakwater.keepOldNode': onRow('keepOld', (request) => fixes.start(request)),
    'breakwater.acceptNewNode': onRow('acceptNew', (request) => fixes.start(request)),
    'breakwater.planNode': onRow('plan', (scope) => plan.show(scope)),
    'breakwater.setVersionNode': onRow('setVersion', ({ dependency, uri }) => setVersion(server, dependency, uri)),
    'breakwater.copyNode': onRow('copy', copyCommand),
    'breakwater.dismissNode': onRow('dismiss', (ids) => followUps.dismiss(ids)),

    [CLIENT_COMMANDS.preview]: (request: FixRequest) => fixes.start(request),
    [CLIENT_COMMANDS.upgrade]: (request: FixRequest) => fixes.upgrade(request),
    // The button in the view's title passes the selected row, which is no scope.
    [CLIENT_COMMANDS.showPlan]: (scope?: Scope) => plan.show(scope?.roots ? scope : {}),
    [CLIENT_COMMANDS.showRoot]: (id: string) => view.showRoot(id),
    [CLIENT_COMMANDS.setVersion]: (dependency?: string, uri?: string) => setVersion(server, dependency, uri),
    [CLIENT_COMMANDS.keepSteps]: (run: AppliedRun) => followUps.add({ runs: [run], accepted: {} }),
    [CLIENT_COMMANDS.openPlace]: (uri: string, line: number) => plan.openPlace(uri, line),
  };
  context.subscriptions.push(
    ...[output, view, preview, plan, history, registerVersionStatus(server)],
    ...Object.entries(commands).map(([id, run]) => register(server, id, run)),
    server.onStarted(() => followUps.send().catch((error: unknown) => output.warn(String(error)))),
  );
  running = server;
  await server.start();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
