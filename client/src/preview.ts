import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import { withoutLinks, type ProposedFile } from '../../server/src/protocol';
import type { Server } from './server';

/** The editor may decode a file differently from the server, or the file may have changed since it was read. */
async function openUnchanged(files: readonly ProposedFile[]): Promise<vscode.TextDocument[]> {
  const documents: vscode.TextDocument[] = [];
  for (const file of files) {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(file.uri));
    documents.push(document);
    if (createHash('sha256').update(document.getText()).digest('hex') === file.digest) continue;
    const name = withoutLinks(vscode.workspace.asRelativePath(document.uri));
    throw new Error(`Nothing was fixed: ${name} has just changed, or the editor reads it in another encoding.`);
  }
  return documents;
}

function toWorkspaceEdit(server: Server, files: readonly ProposedFile[], preview: boolean): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const file of files) {
    const uri = vscode.Uri.parse(file.uri);
    for (const { range, newText, label, description, ticked } of file.edits) {
      const iconPath = new vscode.ThemeIcon(ticked ? 'pass' : 'eye');
      const metadata = { label, description, iconPath, needsConfirmation: preview && !ticked };
      edit.replace(uri, server.convert.asRange(range), newText, metadata);
    }
  }
  // Only an edit that needs confirmation opens the preview, and such an edit starts unticked.
  const [first] = files;
  if (preview && first && files.every((file) => file.edits.every(({ ticked }) => ticked))) {
    edit.insert(vscode.Uri.parse(first.uri), new vscode.Position(0, 0), '', {
      label: 'Nothing needs review',
      description: 'this row changes nothing',
      iconPath: new vscode.ThemeIcon('info'),
      needsConfirmation: true,
    });
  }
  return edit;
}

/**
 * The preview shows the fixes' titles only when it groups by them, and it ignores that command until it has its edits.
 * The editor handles requests in order, and fills the preview as soon as its view is open. So once a request that
 * follows `applyEdit` has opened the same view, the edits are there.
 */
async function groupByTitle(): Promise<void> {
  await vscode.commands.executeCommand('refactorPreview.focus');
  await vscode.commands.executeCommand('refactorPreview.groupByType');
}

/** The editor saves a refactoring only if it touches several files, and would leave a single closed file unsaved. */
async function saveLoneFile(uri: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  if (vscode.workspace.getConfiguration('files', document).get('refactoring.autoSave')) await document.save();
}

/**
 * Applies edits as one undo step. Only `in-place` leaves saving to the user. Gives the text of each file that changed,
 * or undefined if the user discarded the preview.
 */
export async function applyEdits(
  server: Server,
  files: readonly ProposedFile[],
  mode: 'preview' | 'at-once' | 'in-place',
): Promise<Record<string, string> | undefined> {
  const preview = mode === 'preview';
  const documents = await openUnchanged(files);
  const saved = new Set(
    documents.flatMap(({ uri, isDirty, isUntitled }) => (isDirty || isUntitled ? [] : uri.toString())),
  );
  const addresses = new Map(files.map(({ uri }) => [vscode.Uri.parse(uri).toString(), uri]));
  const texts: Record<string, string> = {};
  // Saving may format the file, so only the first change shows which edits were accepted.
  const listener = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    const uri = addresses.get(document.uri.toString());
    if (uri !== undefined && contentChanges.length > 0) texts[uri] ??= document.getText();
  });
  try {
    const applied = vscode.workspace.applyEdit(toWorkspaceEdit(server, files, preview), { isRefactoring: true });
    if (preview) groupByTitle().catch((error: unknown) => server.output.warn(String(error)));
    if (!(await applied)) return undefined;
    const [lone, ...others] = Object.keys(texts).map((uri) => vscode.Uri.parse(uri).toString());
    if (mode !== 'in-place' && others.length === 0 && lone !== undefined && saved.has(lone)) await saveLoneFile(lone);
    return texts;
  } finally {
    listener.dispose();
  }
}
