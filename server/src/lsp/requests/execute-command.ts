import { MessageType, ShowMessageNotification, type ExecuteCommandParams } from 'vscode-languageserver';
import { validateSelection } from '../../engine/check/goal';
import { UsageError } from '../../engine/model/errors';
import { applyEdits } from '../../engine/text/edits';
import { withoutLinks, type Outcome } from '../../protocol';
import { printable } from '../../report/plain-text';
import { fieldsOf } from '../editor-settings';
import { draftFixes } from '../fixes/draft';
import { conclude } from '../fixes/outcome';
import { toWorkspaceEdit } from '../fixes/text-edits';
import { pathsIn } from '../scope';
import type { Session } from '../session';

/** Shows why a code action did nothing. */
export const TELL = 'breakwater.tell';
/** The safe fixes, for clients that have no preview. Its one argument may hold a `uri`, and a `to` such as `google=5`. */
const APPLY = 'breakwater.applySafeFixes';
export const COMMANDS = [TELL, APPLY];

function show(session: Session, message: string, warning: boolean): Promise<void> {
  const type = warning ? MessageType.Warning : MessageType.Info;
  return session.connection.sendNotification(ShowMessageNotification.type, {
    type,
    message: withoutLinks(printable(message)),
  });
}

async function applySafeFixes(session: Session, argument: unknown): Promise<Outcome> {
  const { uri, to } = fieldsOf(argument);
  const scope = typeof uri === 'string' ? { uri } : {};
  const [dependency, version] = typeof to === 'string' ? to.split('=') : [];
  if (to !== undefined && !(dependency && version))
    throw new UsageError('Write "to" as DEPENDENCY=VERSION, such as google=5.');
  const target = dependency && version ? { dependency, version } : undefined;
  if (target) {
    const paths = await pathsIn(session, scope);
    const catalogs = new Set(paths.map((path) => session.analysis.project.settings(path).catalog));
    if (catalogs.size > 0) validateSelection({ to: { [target.dependency]: target.version } }, [...catalogs]);
  }

  const draft = await draftFixes(session, { scope, target, safeOnly: true }, () => undefined);
  const { files, moment } = draft;
  const changed = files.find(({ path, before }) => session.analysis.project.snapshot.read(path) !== before);
  if (changed)
    throw new UsageError(`Nothing was fixed, because ${session.folders.display(changed.path)} has just changed.`);
  if (files.length > 0) {
    const edit = toWorkspaceEdit(files, moment.buffers, session.client);
    const { applied, failureReason = '' } = await session.connection.workspace.applyEdit({
      label: 'Breakwater fixes',
      edit,
    });
    if (!applied)
      throw new UsageError(`The editor did not apply the fixes, or not all of them. ${failureReason}`.trim());
  }
  return conclude(
    session,
    draft,
    new Map(files.map(({ path, before, changes }) => [path, applyEdits(before, changes)])),
  );
}

export async function executeCommand(
  session: Session,
  { command, arguments: values }: ExecuteCommandParams,
): Promise<null> {
  if (command === TELL) await show(session, String(values?.[0]), true);
  else if (command === APPLY) {
    const { message, warning } = await applySafeFixes(session, values?.[0]);
    await show(session, message, warning);
  } else throw new UsageError(`There is no command ${command}.`);
  return null;
}
