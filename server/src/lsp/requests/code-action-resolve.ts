import type { CodeAction } from 'vscode-languageserver';
import type { WorkspaceState } from '../workspace-state';
import { OUTDATED, resultOfAction, type ActionKey, type ActionResult } from '../fixes/actions';
import { digestOf, toWorkspaceEdit } from '../fixes/text-edits';
import type { Session } from '../session';
import { TELL } from './execute-command';

export interface ActionData {
  readonly uri: string;
  /** Of the text that the action was offered for. */
  readonly digest: string;
  readonly key: ActionKey;
}

async function currentResult(session: Session, data: ActionData, state: WorkspaceState): Promise<ActionResult> {
  const path = session.documents.pathOf(data.uri);
  if (path === undefined || digestOf(state.checker.project.text(path) ?? '') !== data.digest) return OUTDATED;
  const result = await resultOfAction(data.key, path, state);
  // Validation takes a while, and the user may have typed on.
  const { snapshot } = session.analysis.project;
  return result.files.every((file) => snapshot.read(file.path) === file.before) ? result : OUTDATED;
}

/** Clients also resolve an action that is merely highlighted, so a refusal is not shown here but by its command. */
export async function resolveCodeAction(
  session: Session,
  { edit: _edit, command: _command, ...action }: CodeAction,
  state: WorkspaceState = session.analysis.readAfresh(),
): Promise<CodeAction> {
  const data = action.data as ActionData | undefined;
  if (!data) return action;
  const { files, snippets, refusal } = await currentResult(session, data, state);
  const edit = files.length > 0 ? toWorkspaceEdit(files, state.buffers, session.client, snippets) : undefined;
  if (refusal === undefined || data.key.type === 'save') return { ...action, edit };
  const message = `${edit ? 'Some of the fixes were' : 'The fix was'} not applied. ${refusal}`;
  return { ...action, edit, command: { title: action.title, command: TELL, arguments: [message] } };
}
