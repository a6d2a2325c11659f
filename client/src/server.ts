import * as vscode from 'vscode';
import {
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
  type Disposable,
} from 'vscode-languageclient/node';
import {
  CHANGED,
  CLIENT_COMMANDS,
  withoutLinks,
  TRUSTED,
  type OverviewChange,
  type InitializationOptions,
  type Method,
  type Params,
  type Result,
} from '../../server/src/protocol';
import { DOCUMENTS } from './documents';

/** The language server's process, and the requests that Breakwater adds to the protocol. */
export class Server {
  private readonly changes = new vscode.EventEmitter<OverviewChange>();
  private readonly client: LanguageClient;
  readonly onChanged = this.changes.event;

  constructor(
    context: vscode.ExtensionContext,
    readonly output: vscode.LogOutputChannel,
  ) {
    this.client = new LanguageClient(
      'breakwater',
      'Breakwater',
      { module: context.asAbsolutePath('dist/breakwater.js'), args: ['lsp'], transport: TransportKind.stdio },
      {
        documentSelector: DOCUMENTS,
        outputChannel: output,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        markdown: { isTrusted: { enabledCommands: [CLIENT_COMMANDS.setVersion] }, supportHtml: false },
        initializationOptions: (): InitializationOptions => ({ trusted: vscode.workspace.isTrusted, overview: true }),
      },
    );
    context.subscriptions.push(
      this.changes,
      this.client.onNotification(CHANGED, (change: OverviewChange) => this.changes.fire(change)),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.client.sendNotification(TRUSTED, {})),
    );
  }

  get convert(): LanguageClient['protocol2CodeConverter'] {
    return this.client.protocol2CodeConverter;
  }

  /** Also after a restart or a crash. */
  onStarted(listener: () => unknown): Disposable {
    return this.client.onDidChangeState(({ newState }) => newState === State.Running && listener());
  }

  showError(error: unknown): void {
    void vscode.window.showErrorMessage(withoutLinks(error instanceof Error ? error.message : String(error)));
  }

  start(): Promise<void> {
    return this.client.start();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  request<M extends Method>(method: M, params: Params<M>, token?: vscode.CancellationToken): Promise<Result<M>> {
    // A token that is passed as undefined would be sent as a second parameter.
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  /** A request that may take a while. Gives undefined if the user cancels it. */
  async requestWithProgress<M extends Method>(
    title: string,
    method: M,
    params: Params<M>,
  ): Promise<Result<M> | undefined> {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (_progress, token) => {
      try {
        const result = await this.request(method, params, token);
        return token.isCancellationRequested ? undefined : result;
      } catch (error) {
        if (token.isCancellationRequested) return undefined;
        throw error;
      }
    });
  }
}
