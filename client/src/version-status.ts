import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { FileVersions, ModuleStatus } from '../../server/src/protocol';
import { DOCUMENTS } from './documents';
import type { Server } from './server';
import { pickVersion } from './version-picker';

type StatusText = Pick<vscode.LanguageStatusItem, 'id' | 'name' | 'text' | 'detail' | 'command' | 'severity'>;

function openMistake({ uri, range }: NonNullable<FileVersions['mistake']>): vscode.Command {
  const selection = new vscode.Range(range.start.line, 0, range.start.line, 0);
  return { title: 'Open', command: 'vscode.open', arguments: [vscode.Uri.parse(uri), { selection }] };
}

function textsOf({ statuses, reason, mistake }: FileVersions): StatusText[] {
  const { Information, Warning } = vscode.LanguageStatusSeverity;
  if (mistake) {
    const [text, command] = ['Breakwater: not checked', openMistake(mistake)];
    return [{ id: 'breakwater.mistake', name: 'Breakwater', text, detail: reason, command, severity: Warning }];
  }
  return statuses.map(({ dependency, title, version, source }) => ({
    id: `breakwater.version.${dependency}`,
    name: `Breakwater: ${title}`,
    text: version === undefined ? `${title}: version unknown` : `${title} ${version}`,
    detail: source,
    command: { title: 'Set Version', command: 'breakwater.setVersion', arguments: [dependency] },
    severity: Information,
  }));
}

/** One language status item for each dependency that the active file's module uses. */
export function registerVersionStatus(server: Server): vscode.Disposable {
  const items = new Map<string, vscode.LanguageStatusItem>();
  let shown: FileVersions = { statuses: [] };
  let latest = 0;

  async function update(): Promise<void> {
    const turn = ++latest;
    const document = vscode.window.activeTextEditor?.document;
    const versions =
      document && vscode.languages.match(DOCUMENTS, document) > 0
        ? await server.request('breakwater/moduleStatus', { uri: document.uri.toString() })
        : { statuses: [] };
    // Writing to an item redraws its pop-up, even while the user is reaching for its button.
    if (turn !== latest || isDeepStrictEqual(versions, shown)) return;
    shown = versions;
    // An item that is hidden rather than disposed keeps its place if the user has pinned it.
    for (const item of items.values()) item.selector = [];
    for (const { id, ...text } of textsOf(versions)) {
      const item = items.get(id) ?? vscode.languages.createLanguageStatusItem(id, []);
      items.set(id, Object.assign(item, text, { selector: DOCUMENTS }));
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

async function explain({ reason = '', mistake }: FileVersions): Promise<void> {
  if (!mistake) return void vscode.window.showInformationMessage(reason);
  const { title, command, arguments: place = [] } = openMistake(mistake);
  if (await vscode.window.showWarningMessage(reason, title)) {
    await vscode.commands.executeCommand(command, ...(place as unknown[]));
  }
}

/** Asks for the version of a file's root, and states it. The file is the active one, unless an address is given. */
export async function setVersion(
  server: Server,
  dependency?: string,
  uri = vscode.window.activeTextEditor?.document.uri.toString(),
): Promise<void> {
  if (uri === undefined) return explain({ statuses: [], reason: 'First open a file of the root that you mean.' });
  const versions = await server.request('breakwater/moduleStatus', { uri });
  const { statuses } = versions;
  if (statuses.length === 0) return void explain(versions);
  const status = statuses.find((candidate) => candidate.dependency === dependency) ?? (await pickDependency(statuses));
  if (!status) return;
  const subject = { uri, dependency: status.dependency };
  const choice = await pickVersion(status, (text) => server.request('breakwater/readVersion', { ...subject, text }));
  if (!choice) return;

  const { uri: address, edit } = await server.request('breakwater/setVersion', { ...subject, ...choice });
  const target = vscode.Uri.parse(address);
  const hadUnsavedWork = vscode.workspace.textDocuments.some(
    (document) => document.isDirty && document.uri.toString() === target.toString(),
  );
  if (!(await vscode.workspace.applyEdit(await server.convert.asWorkspaceEdit(edit)))) {
    throw new Error(`${status.settingsFile} could not be edited.`);
  }
  if (!hadUnsavedWork) await (await vscode.workspace.openTextDocument(target)).save();
}
