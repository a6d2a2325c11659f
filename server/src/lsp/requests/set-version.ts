import { UsageError } from '../../engine/model/errors';
import { isVersion } from '../../engine/model/version';
import type { Params, Result } from '../../protocol';
import { Editable } from '../fixes/editable';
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

  const { snapshot, buffers } = session.analysis.moment();
  const before = snapshot.read(path);
  const obstacle = before === undefined ? undefined : new Editable(buffers, session.folders).obstacle(path);
  if (obstacle !== undefined) throw new UsageError(`Edit the version by hand: ${obstacle}`);
  const changes = stateVersion(before ?? '', dependency, version);
  // Without this line, a new file would hide the rules, packs and exclusions of the one above.
  const heading = before === undefined && inherits ? 'inherit: true\n' : '';
  const file = { path, before: before ?? '', changes: changes.map((edit) => ({ ...edit, text: heading + edit.text })) };
  const edit = toWorkspaceEdit([file], buffers, session.client);
  if (before === undefined) edit.documentChanges?.unshift({ kind: 'create', uri: buffers.address(path) });
  return { uri: buffers.address(path), edit };
}
