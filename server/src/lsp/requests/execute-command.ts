import { MessageType, ShowMessageNotification, type ExecuteCommandParams } from 'vscode-languageserver';
import * as z from 'zod';
import { validateSelection } from '../../engine/check/goal';
import { UsageError } from '../../engine/model/errors';
import { applyEdits } from '../../engine/text/edits';
import { withoutLinks, type FixSummary } from '../../protocol';
import { printable } from '../../report/plain-text';
import { fieldsOf } from '../editor-settings';
import { prepareBulkFix } from '../fixes/bulk-fix';
import { concludeBulkFix } from '../fixes/summary';
import { toWorkspaceEdit } from '../fixes/text-edits';
import { pathsIn } from '../scope';
import type { Session } from '../session';

/** Shows why a code action did nothing. */
export const TELL = 'breakwater.tell';
/** The safe fixes, for clients that have no preview. */
const APPLY = 'breakwater.applySafeFixes';
export const COMMANDS = [TELL, APPLY];

const applyArgument = z.object({ uri: z.string(), to: z.string().regex(/^.+=.+$/) }).partial();

async function applySafeFixes(session: Session, argument: unknown): Promise<FixSummary> {
  const { data } = applyArgument.safeParse(fieldsOf(argument));
  if (!data) throw new UsageError('Write "uri" as a string, and "to" as DEPENDENCY=VERSION, such as google=5.');
  const scope = { uri: data.uri };
  const [dependency, version = ''] = data.to?.split('=') ?? [];
  const target = dependency === undefined ? undefined : { dependency, version };
  if (target) {
    const paths = await pathsIn(session, scope);
    const catalogs = new Set(paths.map((path) => session.analysis.project.settings(path).catalog));
    if (catalogs.size > 0) validateSelection({ to: { [target.dependency]: version } }, [...catalogs]);
  }

  const bulkFix = await prepareBulkFix(session, { scope, target, safeOnly: true });
  const { files, state } = bulkFix;
  const changed = files.find(({ path, before }) => session.analysis.project.snapshot.read(path) !== before);
  if (changed) throw new UsageError(`Nothing was fixed: ${session.folders.display(changed.path)} has just changed.`);
  if (files.length > 0) {
    const request = { label: 'Breakwater fixes', edit: toWorkspaceEdit(files, state.buffers, session.client) };
    const { applied, failureReason = '' } = await session.connection.workspace.applyEdit(request);
    if (!applied) throw new UsageError(`The editor did not apply all of the fixes. ${failureReason}`.trim());
  }
  const texts = new Map(files.map(({ path, before, changes }) => [path, applyEdits(before, changes)]));
  return concludeBulkFix(session, bulkFix, texts);
}

export async function executeCommand(session: Session, params: ExecuteCommandParams): Promise<null> {
  const argument: unknown = params.arguments?.[0];
  if (!COMMANDS.includes(params.command)) throw new UsageError(`There is no command ${params.command}.`);
  const { message, warning } =
    params.command === APPLY ? await applySafeFixes(session, argument) : { message: String(argument), warning: true };
  await session.connection.sendNotification(ShowMessageNotification.type, {
    type: warning ? MessageType.Warning : MessageType.Info,
    message: withoutLinks(printable(message)),
  });
  return null;
}
