import { whyNotEditable } from '../../engine/check/editable';
import { UsageError } from '../../engine/model/errors';
import type { Fix } from '../../engine/model/fix';
import { isVersion } from '../../engine/model/version';
import type { Params, Result } from '../../protocol';
import { toWorkspaceEdit } from '../fixes/text-edits';
import type { Session } from '../session';
import { stateVersion } from '../stated-version';
import { settingsFileFor, usesAround } from './module-status';

export function setVersion(
  session: Session,
  { uri, dependency, version }: Params<'breakwater/setVersion'>,
): Result<'breakwater/setVersion'> {
  if (version !== undefined && !isVersion(version))
    throw new UsageError(`"${version}" is not a version such as 1.2.3.`);
  const { project } = session.analysis;
  const opened = session.documents.pathOf(uri);
  const uses = opened === undefined ? [] : usesAround(project, opened);
  const use = uses.find((candidate) => candidate.dependency.id === dependency);
  if (!use) throw new UsageError(`This file’s module does not use ${dependency}.`);
  const path = settingsFileFor(session, use);
  const inherits = project.settings(use.path).path !== undefined;

  const state = session.analysis.readAfresh();
  const { checker, buffers } = state;
  const before = checker.project.text(path);
  const changes = stateVersion(before ?? '', dependency, version);
  const fix: Fix = { title: 'Set the version', safety: 'safe', edits: changes.map((edit) => ({ ...edit, path })) };
  const obstacle =
    before === undefined ? undefined : (state.whyLeaveAlone(path) ?? whyNotEditable(checker.project, fix));
  if (obstacle !== undefined) throw new UsageError(`The version was not set. ${obstacle}`);
  // Without this line, a new file would hide the rules, packs and exclusions of the one above.
  const heading = before === undefined && inherits ? 'inherit: true\n' : '';
  const file = { path, before: before ?? '', changes: changes.map((edit) => ({ ...edit, text: heading + edit.text })) };
  const edit = toWorkspaceEdit([file], buffers, session.client);
  if (before === undefined) edit.documentChanges?.unshift({ kind: 'create', uri: buffers.address(path) });
  return { uri: buffers.address(path), edit };
}
