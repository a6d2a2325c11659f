import { UsageError } from '../../engine/errors';
import { settle } from '../../engine/lazy';
import { isVersion } from '../../engine/version';
import type { Params, Result } from '../../protocol';
import { Editable } from '../fixes/editable';
import { toWorkspaceEdit } from '../fixes/text-edits';
import type { Session } from '../session';
import { settingsFileFor, usesAround } from './module-status';

export async function setVersion(
  session: Session,
  { uri, dependency, version }: Params<'breakwater/setVersion'>,
): Promise<Result<'breakwater/setVersion'>> {
  if (version !== undefined && !isVersion(version))
    throw new UsageError(`"${version}" is not a version such as 1.2.3.`);
  // The YAML parser is loaded only when it is needed.
  const { stateVersion } = await import('../stated-version');
  const { project } = session.analysis;
  const opened = session.documents.pathOf(uri);
  const { path, inherits } = await settle(() => {
    const uses = opened === undefined ? [] : usesAround(project, opened);
    const use = uses.find((candidate) => candidate.dependency.id === dependency);
    if (!use) throw new UsageError(`This file’s module does not use ${dependency}.`);
    return { path: settingsFileFor(session, use), inherits: project.settings(use.path).path !== undefined };
  });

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
