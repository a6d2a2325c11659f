import { InputError } from '../../engine/model/errors';
import { reachedVersion } from '../../engine/model/root-version';
import { distinctUnchecked, type Unchecked } from '../../engine/model/unchecked';
import type { Skip } from '../../engine/model/finding';
import { withoutLinks, type AppliedRun, type ConfirmedFixes, type FixRequest, type FollowUps } from '../../protocol';
import { KEEP_THE_RUNBOOK, manualItemsSentence } from '../../report/fix-summary';
import { count, listSome, printable } from '../../report/plain-text';
import { describeUnchecked } from '../../report/unchecked';
import { acceptanceKeys, recordFiles } from '../follow-ups';
import type { ServerState } from '../server-state';
import { bySameStep } from '../view/rows';
import { mixesLineEnds } from '../workspace-state';
import { keyOf } from './choices';
import type { EditorRun } from './run';

/** What the user is told of a run, and what is kept of it. */

/** "Fixes 9 findings and raises the version, changing 5 files". Undefined if no file changes. */
export function describeChanges(
  { result }: EditorRun,
  [fix, raise]: readonly [fix: string, raise: string],
): string | undefined {
  const { applied, files, bumps } = result;
  const raised = new Set(bumps.filter((bump) => bump.fix.edits.length > 0).map(({ root }) => root.root));
  const parts = [
    ...(applied.length > 0 ? [`${fix} ${count(applied.length, 'finding')}`] : []),
    ...(raised.size > 0 ? [`${raise} the version${raised.size > 1 ? ` of ${raised.size} roots` : ''}`] : []),
  ];
  if (files.length === 0) return undefined;
  const sentence = `${parts.join(' and ')}, changing ${count(files.length, 'file')}`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export interface Gaps {
  readonly skipped: readonly Skip[];
  readonly unchecked: readonly Unchecked[];
}

/** What the run could not look at. */
export function gapsOf({ listing, results }: ServerState, { request, result }: EditorRun): Gaps {
  const { uri, roots } = request.scope;
  const mistakes = [...results.skipped.values()].flatMap((why): Skip[] =>
    why instanceof InputError ? [{ path: why.path, reason: why.message, cause: 'settings' }] : [],
  );
  const elsewhere = uri === undefined && roots === undefined ? [...listing.unreadable, ...mistakes] : [];
  return {
    skipped: [...result.remaining.flatMap(({ skipped }) => skipped.slice(0, 1)), ...elsewhere],
    unchecked: distinctUnchecked(result.remaining.flatMap(({ unchecked }) => unchecked)),
  };
}

/** The sentences about what was chosen and could not be done. */
export function describeHeld({ result, workspace }: EditorRun, { folders }: ServerState): string[] {
  const pins = result.heldBumps.map(
    (held) => `The version of \`${folders.display(held.root.root)}\` stays. ${workspace.whyHeld(held)}`,
  );
  return [
    ...new Set([
      ...pins,
      ...result.held.map((held) => `“${held.fix.title}” is not applied. ${workspace.whyHeld(held)}`),
    ]),
  ];
}

function describeScope({ scope, target }: FixRequest): string {
  if (scope.rule) return ' of that rule';
  if (scope.uri) return ' in this file';
  if (target) return ' for this upgrade';
  return scope.roots ? ' there' : '';
}

/** The most pressing thing that is left. What a run did not look at must not sound clean. */
function describeRest(state: ServerState, run: EditorRun): string {
  const staying = new Set(run.result.heldBumps.map(({ root }) => root.root)).size;
  if (staying > 0) return `the version stays in ${count(staying, 'root')}`;
  const where = describeScope(run.request);
  const findings = openFindings(run).length;
  if (findings > 0) return `${count(findings, 'finding is', 'findings are')} left${where}`;
  const steps = bySameStep(run.steps).length;
  if (steps > 0) return `${count(steps, 'step is', 'steps are')} left to take`;
  const { skipped, unchecked } = gapsOf(state, run);
  return skipped.length + unchecked.length > 0 ? 'not everything could be checked' : `no findings are left${where}`;
}

/** Those that are left, less the new defaults that the user has accepted. */
function openFindings({ left, chooser }: EditorRun): EditorRun['left'] {
  return left.filter((finding) => chooser.choices.prefer?.[finding.rule.id] !== 'new' || finding.fixes.length > 0);
}

function detailsOf(state: ServerState, run: EditorRun): string[] {
  const { summary, result, workspace } = run;
  const { skipped, unchecked } = gapsOf(state, run);
  const titles = [...new Set(openFindings(run).map(({ rule }) => rule.title))];
  const isApplied = result.files.length > 0;
  return [
    ...(isApplied ? summary.rollout.map(({ heading, text }) => `${heading}. ${text}`) : []),
    ...(summary.hasRunbookInPlan ? ['The runbook is in the plan, until you commit.'] : []),
    ...describeHeld(run, state),
    ...result.files
      .filter(({ path }) => workspace.buffers.get(path) && mixesLineEnds(path))
      .map(
        ({ path }) =>
          `${state.folders.display(path)} mixes line ends, which the editor changes when it saves the file.`,
      ),
    ...(titles.length > 0 ? [`Left: ${listSome(titles, 5)}.`] : []),
    ...(skipped.length > 0 ? [`${count(skipped.length, 'file was', 'files were')} not checked in full.`] : []),
    ...(unchecked.length > 0 ? [`Not checked: ${describeUnchecked(unchecked)}.`] : []),
    ...summary.assumptions,
    ...summary.bumpNotes,
    ...summary.commands.map((line) => `Now run: ${line}`),
    ...(summary.manualItems ? [`${manualItemsSentence(summary.manualItems)} They are in the plan.`] : []),
    ...(summary.runbook.length > 0 ? [KEEP_THE_RUNBOOK, ...summary.runbook] : []),
  ];
}

function recordOf({ analysis }: ServerState, { result, steps, summary }: EditorRun): AppliedRun {
  const raised = result.bumps
    .filter(({ fix, dependency, root }) => {
      const committed = analysis.lastCommit?.versionOf(dependency, root.root);
      return fix.edits.length > 0 && (!committed || reachedVersion(committed) === undefined);
    })
    .map(({ dependency, root: { root, version, minimum } }) => ({
      dependency: dependency.id,
      root: { root, version, minimum },
    }));
  return { files: recordFiles(analysis, result.files), steps, runbook: summary.runbook, raised };
}

/** The changed defaults that were answered for a whole rule. The fix of one finding says nothing of the others. */
function answersOf({ chooser: { offered, choices } }: EditorRun): FollowUps['accepted'] {
  const answers = [...offered.values()].flatMap((finding) => {
    const { id } = finding.rule;
    const answer = choices.prefer?.[id];
    if (!answer || choices.ticks?.[keyOf('default', id)] === false) return [];
    return acceptanceKeys(finding).map((key) => [key, answer === 'new'] as const);
  });
  return Object.fromEntries(answers);
}

export function outcomeOf(state: ServerState, run: EditorRun): Omit<ConfirmedFixes, 'files'> {
  const { paths, result, steps } = run;
  const { skipped, unchecked } = gapsOf(state, run);
  const accepted = answersOf(run);
  const done =
    describeChanges(run, ['fixed', 'raised']) ??
    (Object.values(accepted).includes(true) ? 'The new default needs no edit' : 'Nothing was changed');
  const message =
    paths.length + skipped.length === 0
      ? 'There is no file here that Breakwater checks.'
      : `${done}; ${describeRest(state, run)}.`;
  return {
    message: withoutLinks(printable(message)),
    warning:
      result.held.length + result.heldBumps.length + skipped.length > 0 ||
      steps.some(({ when }) => when === 'before') ||
      unchecked.some(({ hidesBreaks }) => hidesBreaks),
    details: detailsOf(state, run).map(printable),
    followUps: { runs: result.files.length > 0 ? [recordOf(state, run)] : [], accepted },
  };
}
