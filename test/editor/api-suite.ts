import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { quotesGuide } from '../lsp/guide-words';
import { fixedQueueService, queueService } from '../lsp/samples';
import { CASES, FILES } from './api-workspace';

/** Runs inside the editor's extension host, under either launcher, and writes its results where it is told to. */

const root = () => vscode.workspace.workspaceFolders![0]!.uri.fsPath;
const uriOf = (name: string) => vscode.Uri.file(join(root(), name));
const diagnosticsOf = (uri: vscode.Uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'breakwater');

async function until(what: string, holds: () => boolean): Promise<void> {
  for (let tries = 0; !holds(); tries++) {
    if (tries === 1200) assert.fail(`Gave up waiting until ${what}.`);
    await setTimeout(100);
  }
}

async function show(name: string): Promise<{ editor: vscode.TextEditor; range: vscode.Range }> {
  const editor = await vscode.window.showTextDocument(uriOf(name));
  await until(`${name} has a diagnostic`, () => diagnosticsOf(uriOf(name)).length > 0);
  return { editor, range: diagnosticsOf(uriOf(name))[0]!.range };
}

const TESTS: Record<string, () => Promise<void>> = {
  async 'closed files get diagnostics'() {
    for (const { file } of CASES) await until(`${file} has a diagnostic`, () => diagnosticsOf(uriOf(file)).length > 0);
    assert.deepEqual(vscode.window.visibleTextEditors, []);
  },

  ...Object.fromEntries(
    CASES.map(({ file, word, upgrade }) => [
      `${file} has an underline, a hover that quotes the guide, and a quick fix`,
      async () => {
        const { editor, range } = await show(file);
        const { uri } = editor.document;
        assert.ok(editor.document.getText(range).includes(word));

        const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
          'vscode.executeHoverProvider',
          uri,
          range.start,
        );
        const markdown = hovers.flatMap(({ contents }) => contents as vscode.MarkdownString[]);
        assert.ok(markdown.every(({ isTrusted }) => isTrusted !== true));
        const quote = markdown.flatMap(({ value }) => value.match(/^>.*/gm) ?? []).join('\n');
        assert.ok(quotesGuide(quote, JSON.parse(readFileSync(process.env.SUITE_GUIDES!, 'utf8'))[upgrade], word));

        const provider = 'vscode.executeCodeActionProvider';
        const [action] = await vscode.commands.executeCommand<vscode.CodeAction[]>(provider, uri, range, 'quickfix', 1);
        assert.ok(await vscode.workspace.applyEdit(action!.edit!));
        await until('the finding is gone', () => diagnosticsOf(uri).length === 0);
      },
    ]),
  ),

  async 'Fix File fixes the buffer, and one undo takes it back'() {
    const { editor } = await show('twice.yaml');
    await vscode.commands.executeCommand('breakwater.fixFile');
    assert.equal(editor.document.getText(), `${fixedQueueService('a')}---\n${fixedQueueService('b')}`);
    await vscode.commands.executeCommand('undo');
    await until('the text is back', () => editor.document.getText() === FILES['twice.yaml']);
  },

  async 'saving applies source.fixAll.breakwater'() {
    const { editor } = await show('saved/main.tf');
    await editor.edit((builder) => builder.insert(new vscode.Position(0, 0), '# Edited.\n'));
    await vscode.commands.executeCommand('workbench.action.files.save');
    assert.match(readFileSync(join(root(), 'saved/main.tf'), 'utf8'), /^# Edited\.\n[^]*auto \{\}/);
  },

  async 'files that come and go on disk are followed, whatever the case of their extension'() {
    writeFileSync(join(root(), 'NEW.YML'), queueService());
    await until('the new file has a diagnostic', () => diagnosticsOf(uriOf('NEW.YML')).length > 0);
    const editor = await vscode.window.showTextDocument(uriOf('NEW.YML'));
    await editor.edit((builder) => builder.insert(new vscode.Position(0, 0), '\n'));
    await until('it follows the edit', () => diagnosticsOf(uriOf('NEW.YML'))[0]?.range.start.line === 6);
    await vscode.workspace.fs.delete(uriOf('doomed'), { recursive: true });
    await until('the deleted file has none', () => diagnosticsOf(uriOf('doomed/a.yaml')).length === 0);
  },

  async 'an untitled buffer is checked'() {
    const { uri } = await vscode.workspace.openTextDocument({ language: 'yaml', content: queueService() });
    await until('it has a diagnostic', () => diagnosticsOf(uri).length === 1);
  },

  async 'Show Plan opens a tab, and its Markdown can be copied'() {
    await vscode.commands.executeCommand('breakwater.showPlan');
    await until('the plan is open', () => vscode.window.tabGroups.activeTabGroup.activeTab?.label === 'Upgrade Plan');
    await vscode.commands.executeCommand('breakwater.copyPlan');
    assert.match(await vscode.env.clipboard.readText(), /^# Upgrade plan[^]*twice\.yaml/);
  },

  async 'the server can be restarted, and every command of the manifest exists'() {
    await vscode.commands.executeCommand('breakwater.restart');
    await until('diagnostics are back', () => diagnosticsOf(uriOf('twice.yaml')).length === 2);
    const known = await vscode.commands.getCommands();
    const { commands } = vscode.extensions.getExtension('breakwater.breakwater-upgrades')!.packageJSON.contributes;
    assert.deepEqual(
      commands.filter(({ command }) => !known.includes(command)),
      [],
    );
  },
};

export async function run(): Promise<void> {
  const results: Record<string, string> = {};
  for (const [name, test] of Object.entries(TESTS)) {
    results[name] = await test().then(
      () => 'passed',
      (error) => String(error.stack ?? error),
    );
  }
  writeFileSync(process.env.SUITE_RESULTS!, JSON.stringify(results));
}
