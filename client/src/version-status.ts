import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { ModuleStatus } from '../../server/src/protocol';
import { DOCUMENTS } from './documents';
import type { Server } from './server';

async function activeStatuses(server: Server): Promise<{ uri: string; statuses: ModuleStatus[] } | undefined> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || vscode.languages.match(DOCUMENTS, document) === 0) return undefined;
  const uri = document.uri.toString();
  return { uri, statuses: await server.request('breakwater/moduleStatus', { uri }) };
}

/** One language status item for each dependency that the active file's module uses. */
export function registerVersionStatus(server: Server): vscode.Disposable {
  const items = new Map<string, vscode.LanguageStatusItem>();
  let shown: readonly ModuleStatus[] = [];
  let latest = 0;

  async function update(): Promise<void> {
    const turn = ++latest;
    const statuses = (await activeStatuses(server))?.statuses ?? [];
    // Writing to an item redraws its pop-up, even while the user is reaching for its button.
    if (turn !== latest || isDeepStrictEqual(statuses, shown)) return;
    shown = statuses;
    // An item that is hidden rather than disposed keeps its place if the user has pinned it.
    for (const item of items.values()) item.selector = [];
    for (const { dependency, title, version, source } of statuses) {
      const item =
        items.get(dependency) ?? vscode.languages.createLanguageStatusItem(`breakwater.version.${dependency}`, []);
      items.set(dependency, item);
      item.selector = DOCUMENTS;
      item.name = `Breakwater: ${title}`;
      item.text = version === undefined ? `${title}: version unknown` : `${title} ${version}`;
      item.detail = source;
      item.command = { title: 'Set Version', command: 'breakwater.setVersion', arguments: [dependency] };
    }
  }

  const refresh = (): void => void update().catch((error: unknown) => server.output.warn(String(error)));
  return vscode.Disposable.from(server.onChanged(refresh), vscode.window.onDidChangeActiveTextEditor(refresh), {
    dispose() {
      for (const item of items.values()) item.dispose();
    },
  });
}

async function pickDependency(statuses: readonly ModuleStatus[]): Promise<ModuleStatus | undefined> {
  if (statuses.length === 1) return statuses[0];
  const items = statuses.map((status) => ({ label: status.title, description: status.version, status }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Which dependency?' }))?.status;
}

/** Gives an object without a version if the stated one is to be removed. */
async function pickVersion(status: ModuleStatus): Promise<{ version?: string } | undefined> {
  const title = `Which version of ${status.title} is in use now?`;
  const other = { label: 'Another version…' };
  const unset = { label: 'Remove the version that was set' };
  const listed = status.choices.map(({ version, description }) => ({ label: version, description }));
  const picked = await vscode.window.showQuickPick([...listed, other, ...(status.stated ? [unset] : [])], {
    title,
    placeHolder: `It is written to ${status.settingsFile}, which applies to everything in its folder.`,
  });
  if (picked === unset) return {};
  const version = picked === other ? await vscode.window.showInputBox({ title, value: status.version }) : picked?.label;
  return version ? { version: version.trim() } : undefined;
}

export async function setVersion(server: Server, dependency: string | undefined): Promise<void> {
  const active = await activeStatuses(server);
  if (!active || active.statuses.length === 0) {
    void vscode.window.showInformationMessage(
      'First open a file that uses the dependency whose version you want to set.',
    );
    return;
  }
  const status =
    active.statuses.find((candidate) => candidate.dependency === dependency) ?? (await pickDependency(active.statuses));
  const choice = status && (await pickVersion(status));
  if (!status || !choice) return;

  const params = { uri: active.uri, dependency: status.dependency, ...choice };
  const { uri, edit } = await server.request('breakwater/setVersion', params);
  const target = vscode.Uri.parse(uri);
  const hadUnsavedWork = vscode.workspace.textDocuments.some(
    (document) => document.isDirty && document.uri.toString() === target.toString(),
  );
  if (!(await vscode.workspace.applyEdit(await server.convert.asWorkspaceEdit(edit)))) {
    throw new Error(`${status.settingsFile} could not be edited.`);
  }
  if (!hadUnsavedWork) await (await vscode.workspace.openTextDocument(target)).save();
}
