import type { CodeAction } from 'vscode-languageserver';
import { CLIENT_COMMANDS, type AppliedRun } from '../../protocol';
import type { WorkspaceState } from '../workspace-state';
import { OUTDATED, resultOfAction, type ActionKey, type ActionResult } from '../fixes/actions';
import { digestOf, toWorkspaceEdit } from '../fixes/text-edits';
import { recordFiles } from '../follow-ups';
import type { ServerState } from '../server-state';
import { stepsOfFixes } from '../fixes/steps';
import { SERVER_COMMANDS } from './server-commands';

export interface ActionData {
  readonly uri: string;
  /** Of the text that the action was offered for. */
  readonly digest: string;
  readonly key: ActionKey;
}

async function currentResult(state: ServerState, data: ActionData, workspace: WorkspaceState): Promise<ActionResult> {
  const path = state.pathOf(data.uri);
  if (path === undefined || digestOf(workspace.checker.project.text(path) ?? '') !== data.digest) return OUTDATED;
  const result = await resultOfAction(data.key, path, workspace);
  // Validation takes a while, and the user may have typed on.
  const { snapshot } = state.analysis.project;
  return result.files.every((file) => snapshot.read(file.path) === file.before) ? result : OUTDATED;
}

/** Clients also resolve an action that is merely highlighted, so a refusal is not shown here but by its command. */
export async function resolveCodeAction(
  state: ServerState,
  offered: CodeAction,
  workspace: WorkspaceState = state.analysis.readAfresh(),
): Promise<CodeAction> {
  const { edit: _edit, command: _command, ...action } = offered;
  const data = action.data as ActionData | undefined;
  if (!data) return offered;
  const { files, snippets, refusal, fixed = [] } = await currentResult(state, data, workspace);
  const edit = files.length > 0 ? toWorkspaceEdit(files, workspace.buffers, state.client, snippets) : undefined;
  if (data.key.type === 'save') return { ...action, edit };
  if (refusal === undefined) {
    // Only the extension has a place to keep rollout steps.
    if (!state.isExtension) return { ...action, edit };
    const { project, selection } = workspace.checker;
    const steps = stepsOfFixes(state, { project, paths: files.map(({ path }) => path) }, selection, { fixed });
    if (steps.length === 0) return { ...action, edit };
    const run: AppliedRun = { files: recordFiles(state.analysis, files), steps, runbook: [], raised: [] };
    return { ...action, edit, command: { title: action.title, command: CLIENT_COMMANDS.keepSteps, arguments: [run] } };
  }
  const message = `${edit ? 'Some of the fixes were' : 'The fix was'} not applied. ${refusal}`;
  return { ...action, edit, command: { title: action.title, command: SERVER_COMMANDS.tell, arguments: [message] } };
}
