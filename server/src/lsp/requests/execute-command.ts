import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { MessageType, ShowMessageNotification, type ExecuteCommandParams } from 'vscode-languageserver';
import * as z from 'zod';
import { readTypedVersion } from '../../engine/catalog/typed-version';
import { validateSelection } from '../../engine/check/goal';
import { UsageError } from '../../engine/model/errors';
import { absolutePath, childOf } from '../../engine/text/paths';
import { addFollowUps, withoutLinks, type FixRequest, type Scope } from '../../protocol';
import { printable } from '../../report/plain-text';
import { fileAddress } from '../addresses';
import { fieldsOf } from '../editor-settings';
import { outcomeOf } from '../fixes/outcome';
import { runFixes } from '../fixes/run';
import { toWorkspaceEdit } from '../fixes/text-edits';
import { filesIn } from '../scope';
import type { ServerState } from '../server-state';
import type { Session } from '../session';
import { plan } from './plan';
import { SERVER_COMMANDS } from './server-commands';

/** The one request that acts: it asks the client to edit files, to open one or to show a message. */
export async function executeCommand(
  session: Session,
  { command, arguments: args }: ExecuteCommandParams,
): Promise<null> {
  const argument: unknown = args?.[0];
  if (command === SERVER_COMMANDS.tell) await tell(session, String(argument), true);
  else if (command === SERVER_COMMANDS.openPlan) await openPlan(session, fieldsOf(argument));
  else if (command === SERVER_COMMANDS.applyFixes) await applyFixes(session, () => argument as FixRequest);
  else if (command === SERVER_COMMANDS.applySafeFixes)
    await applyFixes(session, (state) => typedRequest(state, argument));
  else throw new UsageError(`There is no command ${command}.`);
  return null;
}

function tell({ connection }: Session, message: string, warning: boolean): Promise<void> {
  return connection.sendNotification(ShowMessageNotification.type, {
    type: warning ? MessageType.Warning : MessageType.Info,
    message: withoutLinks(printable(message)),
  });
}

const typedArgument = z.object({ uri: z.string(), to: z.string().regex(/^.+=.+$/) }).partial();

function typedRequest(state: ServerState, argument: unknown): FixRequest {
  const { data } = typedArgument.safeParse(fieldsOf(argument));
  if (!data) throw new UsageError('Write "uri" as a string, and "to" as DEPENDENCY=VERSION, such as google=5.');
  const scope = { uri: data.uri };
  const [dependency, version = ''] = data.to?.split('=') ?? [];
  if (dependency === undefined) return { scope };
  const { project } = state.analysis;
  const catalogs = new Set(filesIn(state, project, scope).map((path) => project.settings(path).catalog));
  const [catalog = state.analysis.setup.packs.catalog] = [...catalogs].filter((it) => it.steps(dependency).length > 0);
  const typed = readTypedVersion(catalog, dependency, version);
  if (typed.problem !== undefined) throw new UsageError(typed.problem);
  validateSelection({ to: { [dependency]: typed.version } }, [catalog, ...catalogs]);
  return { scope, target: { dependency, version: typed.version } };
}

/** Such a client has no view, so the message also holds what the view would show. */
async function applyFixes(session: Session, requestOf: (state: ServerState) => FixRequest): Promise<void> {
  const { connection } = session;
  const state = await session.freshSnapshot();
  const run = await runFixes(state, requestOf(state));
  const { files } = run.result;
  const { message, warning, details, followUps } = outcomeOf(state, run);
  const changed = files.find(({ path, before }) => session.analysis.project.snapshot.read(path) !== before);
  if (changed) throw new UsageError(`Nothing was fixed: ${state.folders.display(changed.path)} has just changed.`);
  if (files.length > 0) {
    const edit = toWorkspaceEdit(files, run.workspace.buffers, state.client);
    const { applied, failureReason = '' } = await connection.workspace.applyEdit({ label: 'Breakwater fixes', edit });
    if (!applied) throw new UsageError(`The editor did not apply all of the fixes. ${failureReason}`.trim());
  }
  session.setFollowUps(addFollowUps(state.followUps, followUps));
  for (const line of details) connection.console.info(line);
  const lines = details.slice(0, details.length - run.summary.runbook.length);
  await tell(
    session,
    [message, ...lines, ...(lines.length < details.length ? ['It is in the log, and in the plan.'] : [])].join(' '),
    warning,
  );
}

async function openPlan(session: Session, scope: Scope): Promise<void> {
  const { markdown } = await plan(await session.freshSnapshot(), { scope });
  const path = childOf(absolutePath(mkdtempSync(`${tmpdir()}/breakwater-`)), 'plan.md');
  writeFileSync(path, markdown);
  if (session.client.window?.showDocument?.support)
    await session.connection.window.showDocument({ uri: fileAddress(path) });
  else await tell(session, `The plan is in ${path}.`, false);
}
