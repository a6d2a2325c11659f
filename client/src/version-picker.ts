import * as vscode from 'vscode';
import type { ModuleStatus, Result } from '../../server/src/protocol';

/** Without a version, the stated one is to be removed. */
interface Choice {
  readonly version?: string;
}

interface Row extends vscode.QuickPickItem {
  /** Absent in the row that says what is wrong with the typed text. */
  readonly choice?: Choice;
}

type ReadVersion = (text: string) => Promise<Result<'breakwater/readVersion'>>;

function listedRows({ choices, stated }: ModuleStatus): Row[] {
  const rows = choices.map(({ version, description }) => ({ label: version, description, choice: { version } }));
  return stated ? [...rows, { label: 'Remove the version that was set', choice: {} }] : rows;
}

/** The typed version comes first, so that Enter takes `2.5.0` and not the listed `2.15.0` that it resembles. */
async function rowsFor(text: string, listed: readonly Row[], read: ReadVersion): Promise<readonly Row[]> {
  if (text === '') return listed;
  const { version, description } = await read(text);
  const begun = listed.filter(({ label }) => label !== version && label.toLowerCase().startsWith(text.toLowerCase()));
  const typed = version === undefined ? [] : [{ label: version, description, choice: { version } }];
  const rows: Row[] = [...typed, ...begun];
  return (rows.length > 0 ? rows : [{ label: `$(error) ${description}` }]).map((row) => ({ ...row, alwaysShow: true }));
}

/** One picker, which lists the releases that matter and takes any other that is typed. */
export function pickVersion(status: ModuleStatus, read: ReadVersion): Promise<Choice | undefined> {
  const listed = listedRows(status);
  const picker = vscode.window.createQuickPick<Row>();
  picker.title = `Which version of ${status.title} is in use now?`;
  picker.placeholder = `Pick or type a version. It is written to ${status.settingsFile}, for everything in that folder.`;
  picker.items = listed;

  return new Promise<Choice | undefined>((resolve, reject) => {
    /** The rows for the latest text, while the server has yet to answer. */
    let awaited: Promise<readonly Row[]> | undefined;
    picker.onDidChangeValue((text) => {
      const rows = rowsFor(text.trim(), listed, read);
      awaited = rows;
      rows.then((items) => {
        if (awaited === rows) [picker.items, awaited] = [items, undefined];
      }, reject);
    });
    picker.onDidAccept(() => {
      // Enter can be quicker than the answer, and must not take a row that belongs to an earlier text.
      const [selected] = picker.selectedItems;
      const isCurrent = !awaited && selected && picker.items.includes(selected);
      Promise.resolve(isCurrent ? [selected] : (awaited ?? picker.items)).then(([row]) => {
        if (row?.choice) resolve(row.choice);
      }, reject);
    });
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}
