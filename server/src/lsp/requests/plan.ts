import type { CancellationToken } from 'vscode-languageserver';
import { Checker } from '../../engine/check/checker';
import { InputError } from '../../engine/model/errors';
import type { Skip } from '../../engine/model/finding';
import { relativePath } from '../../engine/text/paths';
import { isHandled } from '../../languages/file-types';
import { CLIENT_COMMANDS, commandAddress, type Params, type RenderedPlan, type Scope } from '../../protocol';
import { toHtml } from '../../report/html';
import { blocks, codeBlock, inline, listItem } from '../../report/markdown';
import { planMarkdown } from '../../report/plan';
import { paragraphs } from '../../report/plan-size';
import { isUntitled } from '../addresses';
import { checkInTurns } from '../cancellation';
import { openSteps, pendingRuns } from '../follow-ups';
import { filesIn, reachIn, rootsOf } from '../scope';
import type { ServerState } from '../server-state';
import { bySameStep } from '../view/rows';

/** Each workspace folder has a plan of its own, whose paths and commands start in that folder. */
export async function plan(
  state: ServerState,
  { scope = {} }: Params<'breakwater/plan'>,
  token?: CancellationToken,
): Promise<RenderedPlan> {
  const { folders } = state;
  const roots = rootsOf(state, scope);
  const holders = roots ? [...new Set([...roots].map((root) => folders.holderOf(root)))] : folders.paths;
  const plans: RenderedPlan[] = [];
  for (const folder of holders.length > 0 ? holders : [undefined])
    plans.push(await planIn(state, folder, scope, token));
  return { markdown: plans.map(({ markdown }) => markdown).join('\n'), html: plans.map(({ html }) => html).join('') };
}

async function planIn(
  state: ServerState,
  folder: string | undefined,
  scope: Scope,
  token?: CancellationToken,
): Promise<RenderedPlan> {
  const { folders, buffers } = state;
  const isHere = (path: string): boolean =>
    folders.paths.length < 2 || (folders.holderOf(path) ?? folders.paths[0]) === (folder ?? folders.paths[0]);
  const roots = rootsOf(state, scope);
  const within = [...(roots ?? [])].filter(isHere);
  const own = roots ? { ...scope, roots: within.map((root) => buffers.address(root)) } : scope;
  const { project, selection: usual } = state.analysis.readAfresh().checker;
  const selection = { ...usual, reach: reachIn(state, usual, own) };
  const paths = filesIn(state, project, own).filter((path) => roots !== undefined || isHere(path));
  const reports = await checkInTurns(new Checker(project, selection), paths, token);

  const shown = new Map<string, string>();
  const display = (path: string): string => {
    const name = folder === undefined || isUntitled(path) ? path : relativePath(folder, path);
    shown.set(name, path);
    return name;
  };
  const oneOfSeveral = folders.paths.length > 1 ? folder : undefined;
  const subject = within.length === 1 ? within[0] : oneOfSeveral;
  const markdown = planMarkdown({
    ...{ project, selection, reports, display, within },
    unreadable: roots ? [] : unreadableIn(state).filter(({ path }) => isHere(path)),
    directories: roots ? within.filter((root) => !isHandled(root)) : [folder ?? []].flat(),
    subject: subject === undefined ? undefined : folders.display(subject),
    lead: appliedSection(state, (root) => (roots ? within.includes(root) : isHere(root))),
  });
  const addressOf = (name: string): string | undefined => {
    const [, file = name, line = '1'] = /^(.+):(\d+)$/.exec(name) ?? [];
    const path = shown.get(file);
    if (path === undefined || !isHandled(path)) return undefined;
    return commandAddress(CLIENT_COMMANDS.openPlace, buffers.address(path), Number(line));
  };
  return { markdown, html: toHtml(markdown, addressOf) };
}

function unreadableIn({ listing, results }: ServerState): Skip[] {
  const reason = 'It has a mistake, so the files that it applies to were not checked.';
  const mistakes = [...results.skipped.values()].filter((why) => why instanceof InputError);
  return [...listing.unreadable, ...mistakes.map(({ path }): Skip => ({ path, reason, cause: 'settings' }))];
}

/** What the fixes that were applied here still take. The fixed files may show none of it. */
function appliedSection(state: ServerState, concerns: (root: string) => boolean): string {
  const runs = pendingRuns(state).filter(({ steps }) => steps.some(({ root }) => concerns(root)));
  const steps = openSteps(
    state,
    runs.flatMap((run) => run.steps),
  ).filter(({ root }) => concerns(root));
  const items = bySameStep(steps).map(([{ title, timing, text, isCommand }]) => {
    if (isCommand) return listItem('- [ ] ', paragraphs('Run:', codeBlock('sh', [title])));
    if (title === text) return listItem('- [ ] ', inline(text));
    return listItem('- [ ] ', `**${inline(title)}**${timing && ` (${inline(timing)})`}. ${blocks(text)}`);
  });
  const runbooks = runs.filter(({ runbook }) => runbook.length > 0).map(({ runbook }) => codeBlock('text', runbook));
  const kept = runbooks.length > 0 ? ['### Runbook, from the files as they were before the fixes', ...runbooks] : [];
  return items.length === 0
    ? ''
    : paragraphs('## Still to do for the fixes that are applied', items.join('\n'), ...kept);
}
