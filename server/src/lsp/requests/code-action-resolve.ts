import type { CodeAction } from 'vscode-languageserver';
import type { Moment } from '../analysis';
import { editsOf, STALE, type Edits, type Recipe } from '../fixes/actions';
import { Editable } from '../fixes/editable';
import { digestOf, toWorkspaceEdit } from '../fixes/text-edits';
import type { Session } from '../session';
import { TELL } from './execute-command';

export interface ActionData {
  readonly uri: string;
  /** Of the text that the action was offered for. */
  readonly digest: string;
  readonly recipe: Recipe;
}

async function currentEdits(
  session: Session,
  { uri, digest, recipe }: ActionData,
  moment: Moment,
): Promise<Edits | string> {
  const path = session.documents.pathOf(uri);
  if (path === undefined || digestOf(moment.snapshot.read(path) ?? '') !== digest) return STALE;
  const edits = await editsOf(recipe, path, moment, new Editable(moment.buffers, session.folders));
  if (typeof edits === 'string') return edits;
  // The gate takes a while, and the user may have typed on.
  const { snapshot } = session.analysis.project;
  return edits.files.every((file) => snapshot.read(file.path) === file.before) ? edits : STALE;
}

/** A refused action gets no edit, only a command that says why. Clients also resolve what is merely highlighted. */
export async function resolveCodeAction(
  session: Session,
  { edit: _edit, command: _command, ...action }: CodeAction,
  moment: Moment = session.analysis.moment(),
): Promise<CodeAction> {
  const data = action.data as ActionData | undefined;
  if (!data) return action;
  const edits = await currentEdits(session, data, moment);
  const telling = (message: string): Partial<CodeAction> =>
    data.recipe.type === 'save' ? {} : { command: { title: action.title, command: TELL, arguments: [message] } };
  if (typeof edits === 'string') return { ...action, ...telling(`The fix was not applied. ${edits}`) };
  return {
    ...action,
    edit: toWorkspaceEdit(edits.files, moment.buffers, session.client, edits.blanks),
    ...(edits.held === undefined ? {} : telling(`Some of the fixes were held back. ${edits.held}`)),
  };
}
