import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
} from 'vscode-languageserver';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../engine/model/errors';
import { TRUSTED, type EditorSettings } from '../protocol';
import { filePath } from './addresses';
import { fieldsOf, readSettings } from './editor-settings';
import { Folders } from './folders';
import type { Session } from './session';

function folderPaths(folders: readonly { uri: string }[]): string[] {
  return folders.flatMap(({ uri }) => filePath(uri) ?? []);
}

/** Support for several folders is optional, and a client without it names its one folder as `rootUri`. */
export function foldersOf(params: Pick<InitializeParams, 'workspaceFolders'> & { rootUri?: string | null }): string[] {
  return folderPaths(params.workspaceFolders ?? (params.rootUri ? [{ uri: params.rootUri }] : []));
}

function followDocuments(session: Session): void {
  const { connection, documents, scheduler, diskChanges } = session;
  connection.onDidOpenTextDocument(({ textDocument }) => {
    const path = documents.open(textDocument);
    if (path !== undefined) scheduler.openedOrClosed(path);
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    const path = documents.change(textDocument.uri, textDocument.version, contentChanges);
    if (path !== undefined) scheduler.edited(path);
  });
  connection.onDidSaveTextDocument(({ textDocument }) => diskChanges.saved(textDocument.uri));
  connection.onDidCloseTextDocument(({ textDocument }) => {
    const { buffers } = session;
    const path = documents.close(textDocument.uri);
    if (path === undefined) return;
    // From here on the file has its disk address, which an untitled buffer lacks and a client may spell differently.
    if (buffers.address(path) !== session.buffers.address(path)) session.results.withdraw(path, textDocument.uri);
    scheduler.openedOrClosed(path);
  });
}

/** Keeps a session in step with the client, and gives the work that starts it once the client is ready. */
export function followWorkspace(session: Session): () => void {
  const { connection, client } = session;
  const initial = session.setup.settings;
  const warn = (error: unknown): void => session.warnOnce(messageOf(error));
  const settingsNow = async (pushed: unknown): Promise<EditorSettings> => {
    const sent: unknown = client.workspace?.configuration
      ? await connection.workspace.getConfiguration('breakwater').catch(warn)
      : fieldsOf(pushed).breakwater;
    return readSettings(sent, initial, session.setup.packs.catalog, warn);
  };

  followDocuments(session);
  connection.onDidChangeWatchedFiles(({ changes }) => session.diskChanges.report(changes));
  connection.onDidChangeConfiguration(({ settings: pushed }) => {
    void session.runTask(async () => {
      const settings = await settingsNow(pushed);
      if (!isDeepStrictEqual(settings, session.setup.settings)) session.restart({ settings });
    });
  });
  connection.onNotification(TRUSTED, () => session.restart({ trusted: true }));

  return () => {
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
      const removed = folderPaths(event.removed);
      const kept = session.folders.paths.filter((path) => !removed.includes(path));
      session.restart({ folders: new Folders([...new Set([...kept, ...folderPaths(event.added)])]) });
    });
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      // A deleted directory is reported by its own name, so a list of extensions would miss it.
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(warn);
    }
    if (client.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type, { section: 'breakwater' }).catch(warn);
    }
    void session.runTask(async () => session.restart({ settings: await settingsNow(undefined) }));
  };
}
