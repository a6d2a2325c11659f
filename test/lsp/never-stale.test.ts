import { cpSync, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ApplyWorkspaceEditParams, CodeAction, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { git } from '../support/command';
import { fuzz } from '../support/fuzz';
import { temporaryFolder } from '../support/temporary';
import { DIRECTORIES, LINKS, TEXTS, writeWorkspace } from './random-workspace';
import { link, WatchingEditor } from './watching-editor';

const REQUEST_FAILED = -32803;

/** A person at an editor and a terminal. What cannot be done at the moment, such as closing a closed file, is left out. */
class User {
  /** For each fix, the texts from before it. */
  private readonly undoStack: Map<string, string>[] = [];
  private savesFixes = false;

  constructor(private readonly editor: WatchingEditor) {
    editor.connection.onRequest('workspace/applyEdit', ({ edit }: ApplyWorkspaceEditParams) => {
      this.applyEdit(edit);
      return { applied: true };
    });
  }

  open(name: string): void {
    if (!this.editor.openNames.has(name) && this.isFile(name)) this.editor.open(name);
  }

  type(name: string, text: string): void {
    this.open(name);
    if (this.editor.openNames.has(name)) this.editor.type(name, text);
    else this.editor.open(name, text);
  }

  save(index: number): void {
    const name = this.openName(index);
    if (name === undefined || !this.write(name, this.editor.text(name))) return;
    this.editor.notify('textDocument/didSave', { textDocument: { uri: this.editor.uri(name) } });
  }

  close(index: number): void {
    const name = this.openName(index);
    if (name !== undefined) this.editor.close(name);
  }

  write(name: string, text: string): boolean {
    try {
      this.editor.write({ [name]: text });
      return true;
    } catch (error) {
      // The name is a link that leads nowhere.
      if (['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code!)) return false;
      throw error;
    }
  }

  remove(name: string): void {
    this.editor.remove(name);
  }

  rename(pair: readonly [string, string]): void {
    const [first, second] = pair.map((name) => join(this.editor.root, name)) as [string, string];
    const [from, to] = existsSync(first) ? [first, second] : [second, first];
    if (!existsSync(from) || !existsSync(dirname(to))) return;
    this.editor.watch(() => {
      rmSync(to, { recursive: true, force: true });
      renameSync(from, to);
    });
  }

  link(name: string, target: string): void {
    this.editor.watch((root) => link(root, name, target));
  }

  git(...commands: string[]): void {
    this.editor.watch((root) => commands.forEach((command) => git(join(root, 'repo'), ...command.split(' '))));
  }

  async quickFix(index: number, choice: number): Promise<void> {
    const shown = [...this.editor.published].flatMap(([name, list]) => list.map(({ range }) => ({ name, range })));
    const { name, range } = shown[index % shown.length] ?? {};
    if (name === undefined || !this.isFile(name)) return;
    this.open(name);
    const params = { textDocument: { uri: this.editor.uri(name) }, range, context: { diagnostics: [] } };
    const actions = (await this.request<CodeAction[]>('textDocument/codeAction', params)) ?? [];
    const action = actions[choice % actions.length];
    const resolved = action && (await this.request<CodeAction>('codeAction/resolve', action));
    if (resolved?.edit) this.applyEdit(resolved.edit);
  }

  async fixAll(to: string | undefined, saves: boolean): Promise<void> {
    this.savesFixes = saves;
    await this.request('workspace/executeCommand', { command: 'breakwater.applySafeFixes', arguments: [{ to }] });
  }

  undo(): void {
    for (const [name, text] of this.undoStack.pop() ?? []) this.setText(name, text);
  }

  /** Nothing, a moment in which the server gets part of its work done, or until it is done. */
  wait(milliseconds: number | 'idle'): Promise<void> {
    return milliseconds === 'idle' ? this.editor.idle() : setTimeout(milliseconds);
  }

  /** A refusal, as for a mistake in the settings, is an answer too. A bug is logged, which the comparison sees. */
  private async request<T>(method: string, params: object): Promise<T | undefined> {
    try {
      return await this.editor.send<T>(method, params);
    } catch (error) {
      expect(error).toMatchObject({ code: REQUEST_FAILED });
      return undefined;
    }
  }

  private applyEdit({ documentChanges = [] }: WorkspaceEdit): void {
    const before = new Map<string, string>();
    for (const change of documentChanges) {
      if ('kind' in change) continue;
      const name = this.editor.name(change.textDocument.uri);
      const text = this.editor.openNames.has(name) ? this.editor.text(name) : this.read(name);
      const edits = change.edits.map((edit): TextEdit => {
        return 'snippet' in edit
          ? { range: edit.range, newText: edit.snippet.value.replace(/\$\{\d:?|\\/g, '') }
          : edit;
      });
      before.set(name, text);
      this.setText(name, TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits));
    }
    this.undoStack.push(before);
  }

  private setText(name: string, text: string): void {
    if (this.savesFixes && !this.editor.openNames.has(name)) this.write(name, text);
    else this.type(name, text);
  }

  private read(name: string): string {
    return readFileSync(join(this.editor.root, name), 'utf8');
  }

  private isFile(name: string): boolean {
    return existsSync(join(this.editor.root, name)) && statSync(join(this.editor.root, name)).isFile();
  }

  private openName(index: number): string | undefined {
    return [...this.editor.openNames][index % this.editor.openNames.size];
  }
}

type Action = { [Name in keyof User]: [Name, ...Parameters<User[Name]>] }[keyof User];

const oneOf = <T>(values: readonly T[]) => fc.constantFrom(...values);
const pairsOf = (choices: typeof TEXTS) =>
  Object.entries(choices).flatMap(([name, values]) =>
    values.flatMap((it) => (it === null ? [] : [[name, it] as const])),
  );
const isDocument = (name: string) => !name.includes('/.git');

const FILES = [...Object.keys(TEXTS), ...Object.keys(LINKS)];
const THROUGH_LINKS = {
  'repo/work/infra/prod/versions.tf': TEXTS['far/versions.tf']!,
  'repo/work/infra/modules/net/main.tf': TEXTS['far/net/main.tf']!,
};
const CONTENTS = pairsOf({ ...TEXTS, ...THROUGH_LINKS });
const GIT = [
  ['add --all', 'commit --quiet --allow-empty --message Save'],
  ['checkout --quiet --force main'],
  ['checkout --quiet --force other'],
  ['add --all --force'],
  ['rm --quiet -r --cached --force --ignore-unmatch work/infra/dev'],
];
const index = fc.nat(50);
const weighted = (weight: number, arbitrary: fc.Arbitrary<Action>) => ({ weight, arbitrary });

const action = fc.oneof(
  weighted(2, oneOf(FILES.filter(isDocument).map((name): Action => ['open', name]))),
  weighted(8, oneOf(CONTENTS.filter(([name]) => isDocument(name)).map((pair): Action => ['type', ...pair]))),
  weighted(6, fc.tuple(oneOf(['save', 'close'] as const), index)),
  weighted(10, oneOf(CONTENTS.map((pair): Action => ['write', ...pair]))),
  weighted(3, oneOf([...FILES, ...DIRECTORIES.flat()].map((name): Action => ['remove', name]))),
  weighted(3, oneOf(DIRECTORIES.map((pair): Action => ['rename', pair]))),
  weighted(2, oneOf(pairsOf(LINKS).map((pair): Action => ['link', ...pair]))),
  weighted(2, oneOf(GIT.map((commands): Action => ['git', ...commands]))),
  weighted(2, fc.tuple(fc.constant('quickFix' as const), index, index)),
  weighted(
    2,
    fc.tuple(
      fc.constant('fixAll' as const),
      oneOf([undefined, undefined, 'google=5', 'controller-runtime=0.20', 'aso=2.0.0-beta.4']),
      fc.boolean(),
    ),
  ),
  weighted(2, fc.constant<Action>(['undo'])),
  weighted(5, oneOf(([5, 60, 'idle'] as const).map((time): Action => ['wait', time]))),
);

/** Some changes make the server start afresh, which would hide an earlier fault. So it is compared after each burst. */
const bursts = fc.array(fc.array(action, { minLength: 2, maxLength: 7 }), { minLength: 4, maxLength: 4 });

test('after any edits, file events, fixes and undos, the server shows what a fresh one shows', async () => {
  const template = temporaryFolder();
  writeWorkspace(template);
  const property = fc.asyncProperty(oneOf(['repo/work', 'repo']), bursts, async (folder, all) => {
    const root = temporaryFolder();
    cpSync(template, root, { recursive: true, verbatimSymlinks: true });
    const editor = new WatchingEditor(root, [folder]);
    try {
      const user = new User(editor);
      await editor.initialize();
      await editor.idle();
      for (const [position, burst] of all.entries()) {
        for (const [name, ...rest] of burst) await (user[name] as (...rest: unknown[]) => unknown).apply(user, rest);
        await editor.expectFresh(`After burst ${position + 1}`);
      }
    } finally {
      editor.stop();
    }
  });
  // A run starts five servers, so there are fewer runs than in other properties, and a failure is not shrunk.
  const { seed, numRuns } = fuzz(60);
  await fc.assert(property, { seed, unbiased: true, numRuns: Math.ceil(numRuns / 10), endOnFailure: true });
});
