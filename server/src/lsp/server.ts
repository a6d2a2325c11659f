import {
  createConnection,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  type CancellationToken,
  type Connection,
  type InitializeParams,
  type InitializeResult,
} from 'vscode-languageserver/node';
import { InputError, messageOf, SkippedFileError, UsageError } from '../engine/model/errors';
import { withoutLinks, type Method, type Params, type Result } from '../protocol';
import { printable } from '../report/plain-text';
import type { BuiltInPacks } from '../workspace/host';
import { DEFAULT_SETTINGS, fieldsOf, readSettings } from './editor-settings';
import { Folders } from './folders';
import { ACTION_KINDS, codeAction } from './requests/code-action';
import { resolveCodeAction } from './requests/code-action-resolve';
import { codeLens } from './requests/code-lens';
import { confirmFixes } from './requests/confirm-fixes';
import { executeCommand } from './requests/execute-command';
import { hover } from './requests/hover';
import { moduleStatus } from './requests/module-status';
import { plan } from './requests/plan';
import { previewFixes } from './requests/preview-fixes';
import { SERVER_COMMANDS } from './requests/server-commands';
import { readVersion, setVersion } from './requests/set-version';
import { targets } from './requests/targets';
import { tree } from './requests/tree';
import { Session } from './session';
import { foldersOf, followWorkspace } from './workspace-events';

type Handler<P, R> = (params: P, token: CancellationToken) => R | Promise<R>;

const INITIALIZED: InitializeResult = {
  serverInfo: { name: 'breakwater', version: process.env.BREAKWATER_VERSION },
  capabilities: {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    hoverProvider: true,
    codeLensProvider: {},
    codeActionProvider: { codeActionKinds: ACTION_KINDS, resolveProvider: true },
    executeCommandProvider: { commands: Object.values(SERVER_COMMANDS) },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  },
};

function toResponseError(session: Session, error: unknown): ResponseError<unknown> {
  if (error instanceof ResponseError) return error as ResponseError<unknown>;
  let message = messageOf(error);
  if (error instanceof InputError) {
    message = `${session.folders.display(error.path)}${error.line === undefined ? '' : `:${error.line}`}: ${message}`;
  } else if (!(error instanceof UsageError || error instanceof SkippedFileError)) {
    session.logFailure('A request', error);
    message = `The request failed, which is a bug in Breakwater: ${message}`;
  }
  return new ResponseError(LSPErrorCodes.RequestFailed, withoutLinks(printable(message)));
}

function answerRequests(session: Session): void {
  const { connection } = session;
  const withPlainErrors =
    <P, R>(handler: Handler<P, R>): ((params: P, token: CancellationToken) => Promise<R>) =>
    async (params, token) => {
      try {
        return await handler(params, token);
      } catch (error) {
        throw toResponseError(session, error);
      }
    };
  const on = <M extends Method>(method: M, handler: Handler<Params<M>, Result<M>>): void =>
    void connection.onRequest(method, withPlainErrors(handler));

  connection.onHover(withPlainErrors((params, token) => hover(session.snapshot(), params, token)));
  connection.onCodeLens(withPlainErrors((params) => codeLens(session.snapshot(), params)));
  connection.onCodeAction(withPlainErrors((params) => codeAction(session.snapshot(), params)));
  connection.onCodeActionResolve(withPlainErrors((action) => resolveCodeAction(session.snapshot(), action)));
  connection.onExecuteCommand(withPlainErrors((params) => executeCommand(session, params)));

  on('breakwater/overview', () => session.overview);
  on('breakwater/tree', (params) => tree(session.snapshot(), params));
  on('breakwater/targets', async (params) => targets(await session.freshSnapshot(), params));
  on('breakwater/previewFixes', async (params, token) => previewFixes(await session.freshSnapshot(), params, token));
  on('breakwater/confirmFixes', async (params, token) => confirmFixes(await session.freshSnapshot(), params, token));
  on('breakwater/setFollowUps', (params) => session.setFollowUps(params));
  on('breakwater/moduleStatus', (params) => moduleStatus(session.snapshot(), params));
  on('breakwater/readVersion', (params) => readVersion(session.snapshot(), params));
  on('breakwater/setVersion', (params) => setVersion(session.snapshot(), params));
  on('breakwater/plan', async (params, token) => plan(await session.settledSnapshot(), params, token));
  on('breakwater/checkWorkspace', () => session.runTask(() => session.restart()));
}

function openSession(connection: Connection, params: InitializeParams, packs: BuiltInPacks): Session {
  const options = fieldsOf(params.initializationOptions);
  const setup = {
    packs,
    folders: new Folders(foldersOf(params)),
    settings: readSettings(options, DEFAULT_SETTINGS, packs.catalog, (message) => connection.console.warn(message)),
    trusted: options.trusted !== false,
    raised: [],
  };
  return new Session(connection, params.capabilities, setup, options.overview === true);
}

/** Serves one client on standard input and output, until it says to exit or goes away. */
export function startServer(packs: BuiltInPacks): void {
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize((params) => {
    const session = openSession(connection, params, packs);
    process.on('unhandledRejection', (error) => session.logFailure('Background work', error));
    answerRequests(session);
    connection.onInitialized(followWorkspace(session));
    return INITIALIZED;
  });
  connection.listen();
}
