import {
  withBox,
  type FixRequest,
  type Preference,
  type PreviewRow,
  type Row,
  type ViewRow,
} from '../../server/src/protocol';
import type { Editor } from './client';

/** Reads the view and a preview as a user does. */

const lineOf = ({ label, description }: Row) => (description ? `${label} | ${description}` : label);

/** The view as indented lines, down to the rules unless `depth` says otherwise. */
export async function viewOf(editor: Editor, depth = 3, ids: string[] = []): Promise<string[]> {
  if (ids.length === 0) await editor.idle();
  const lines: string[] = [];
  for (const row of ids.length < depth ? await editor.request('breakwater/tree', { ids }) : []) {
    lines.push('  '.repeat(ids.length) + lineOf(row), ...(await viewOf(editor, depth, [...ids, row.id])));
  }
  return lines;
}

/** The row of the view that some labels lead to. */
export async function rowAt(editor: Editor, ...labels: (string | RegExp)[]): Promise<ViewRow> {
  await editor.idle();
  const path: ViewRow[] = [];
  for (const label of labels) {
    const rows = await editor.request('breakwater/tree', { ids: path.map(({ id }) => id) });
    const row = rows.find((it) => (typeof label === 'string' ? it.label.includes(label) : label.test(it.label)));
    if (!row) throw new Error(`No row is ${label} among: ${rows.map(lineOf).join('; ')}`);
    path.push(row);
  }
  return path.at(-1)!;
}

export function linesOf(rows: readonly PreviewRow[], depth: number): string[] {
  return rows.flatMap((row) => [
    `${row.box ? (row.box.ticked ? '[x] ' : '[ ] ') : ''}${lineOf(row)}`,
    ...(depth > 1 ? linesOf(row.children ?? [], depth - 1).map((line) => `  ${line}`) : []),
  ]);
}

export function allRows(rows: readonly PreviewRow[]): PreviewRow[] {
  return rows.flatMap((row) => [row, ...allRows(row.children ?? [])]);
}

/** A request after the box of one row of its preview is set. */
export async function ticking(
  editor: Editor,
  request: FixRequest,
  label: string,
  ticked: boolean,
): Promise<FixRequest> {
  const { box } = allRows((await editor.preview(request)).rows).find((row) => row.box && row.label.includes(label))!;
  return { ...request, choices: withBox(request.choices ?? {}, box!, ticked) };
}

/** A request after every box is ticked, with one answer to each changed default. A tick can bring more boxes. */
export async function withEverything(editor: Editor, request: FixRequest, prefer: Preference): Promise<FixRequest> {
  const { choices = {} } = request;
  const boxes = allRows((await editor.preview(request)).rows).flatMap(({ box }) => box ?? []);
  const open = boxes.filter(({ answer, key, ticked }) =>
    answer ? answer.prefer === prefer && !choices.prefer?.[answer.rule] : !ticked && !choices.ticks?.[key],
  );
  if (open.length === 0) return request;
  return withEverything(
    editor,
    { ...request, choices: open.reduce((all, box) => withBox(all, box, true), choices) },
    prefer,
  );
}
