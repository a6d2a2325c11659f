import * as vscode from 'vscode';
import { withoutLinks, type FileChange } from '../../server/src/protocol';
import type { Server } from './server';

/** One file of a bulk fix, with all that it takes to put it back. */
interface EditedFile {
  readonly uri: vscode.Uri;
  readonly before: string;
  /** The text on disk, which differs from `before` if there were unsaved edits. */
  readonly saved: string;
  /** Undefined if the file was not on disk. */
  readonly bytes: Uint8Array | undefined;
  readonly wasDirty: boolean;
}

function nameOf(uri: vscode.Uri): string {
  return withoutLinks(vscode.workspace.asRelativePath(uri));
}

/** The editor closes a document that has no tab whenever it likes, so each use opens it again. */
function open({ uri }: Pick<EditedFile, 'uri'>): Thenable<vscode.TextDocument> {
  return vscode.workspace.openTextDocument(uri);
}

async function textsOf(files: readonly EditedFile[]): Promise<string[]> {
  return Promise.all(files.map(async (file) => (await open(file)).getText()));
}

function bytesOf(uri: vscode.Uri): Thenable<Uint8Array | undefined> {
  return vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
}

async function isOnDiskAsBefore({ uri, bytes }: EditedFile): Promise<boolean> {
  return bytes === undefined || Buffer.compare(bytes, (await bytesOf(uri)) ?? Buffer.of()) === 0;
}

async function saveAll(files: readonly EditedFile[]): Promise<void> {
  const save = async (file: EditedFile): Promise<void> => {
    const document = await open(file);
    // It also says no if another save has come first.
    if (document.isDirty && !(await document.save()) && (await open(file)).isDirty) {
      throw new Error(`${nameOf(file.uri)} could not be saved.`);
    }
  };
  await Promise.all(files.filter(({ bytes }) => bytes !== undefined).map(save));
}

async function setTexts(files: readonly EditedFile[], side: 'before' | 'saved'): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  for (const file of files) {
    const document = await open(file);
    if (document.getText() !== file[side])
      edit.replace(file.uri, new vscode.Range(0, 0, document.lineCount, 0), file[side]);
  }
  if (edit.size > 0 && !(await vscode.workspace.applyEdit(edit))) throw new Error('The editor did not undo the fixes.');
}

/** The edits of a bulk fix, applied to all of its files as one undo step. */
export class AppliedEdits {
  private constructor(
    private readonly files: readonly EditedFile[],
    /** By file, its text after the edits, and after a save that may have formatted it. */
    private readonly results: readonly (readonly string[])[],
  ) {}

  /** Unless they are made `inPlace`, the files are saved as those of a refactoring are. */
  static async apply(server: Server, changes: readonly FileChange[], inPlace: boolean): Promise<AppliedEdits> {
    const edit = new vscode.WorkspaceEdit();
    const files: EditedFile[] = [];
    for (const { uri: address, before, saved = before, edits } of changes) {
      const uri = vscode.Uri.parse(address);
      const [bytes, document] = await Promise.all([bytesOf(uri), open({ uri })]);
      if (document.getText() !== before) {
        throw new Error(
          `Nothing was fixed: ${nameOf(uri)} has just changed, or the editor reads it in another encoding.`,
        );
      }
      files.push({ uri, before, saved, bytes, wasDirty: document.isDirty });
      for (const { range, newText } of edits) edit.replace(uri, server.convert.asRange(range), newText);
    }
    // Opening many files takes a while, and the user may have typed on. Nothing may be awaited from here to the edit.
    const expected = new Map(files.map(({ uri, before }) => [uri.toString(), before]));
    const typedIn = vscode.workspace.textDocuments.find(
      (it) => (expected.get(it.uri.toString()) ?? it.getText()) !== it.getText(),
    );
    if (typedIn) throw new Error(`Nothing was fixed: ${nameOf(typedIn.uri)} has just changed.`);
    if (edit.size > 0 && !(await vscode.workspace.applyEdit(edit)))
      throw new Error('Nothing was fixed: the editor refused the edits.');

    const edited = await textsOf(files);
    const savesRefactorings = vscode.workspace.getConfiguration('files').get('refactoring.autoSave') === true;
    if (savesRefactorings && !inPlace && (files.length > 1 || !files[0]?.wasDirty)) await saveAll(files);
    const formatted = await textsOf(files);
    return new AppliedEdits(
      files,
      files.map((_, index) => [edited[index] ?? '', formatted[index] ?? '']),
    );
  }

  touches(document: vscode.TextDocument): boolean {
    return this.files.some(({ uri }) => uri.toString() === document.uri.toString());
  }

  /** Whether every file has the text that it had before, as after the editor's own Undo. */
  async isTakenBack(): Promise<boolean> {
    return (await textsOf(this.files)).every((text, index) => text === this.files[index]?.before);
  }

  /** Puts back every buffer and every byte on disk, or throws before it changes any. */
  async undo(): Promise<void> {
    const { files, results } = this;
    const texts = await textsOf(files);
    const changed = files.find(
      ({ before }, index) => ![before, ...(results[index] ?? [])].includes(texts[index] ?? ''),
    );
    if (changed) throw new Error(`Nothing was undone: ${nameOf(changed.uri)} has changed since the fixes.`);

    const untouched = await Promise.all(files.map(isOnDiskAsBefore));
    const toSave = files.filter(({ wasDirty }, index) => !wasDirty || !untouched[index]);
    await setTexts(toSave, 'saved');
    await saveAll(toSave);
    await setTexts(
      files.filter(({ wasDirty }) => wasDirty),
      'before',
    );
    for (const file of toSave) {
      // A save can also format a file, or fix it.
      if (file.bytes && !(await isOnDiskAsBefore(file))) await vscode.workspace.fs.writeFile(file.uri, file.bytes);
    }
  }
}
