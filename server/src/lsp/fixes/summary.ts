import { Checker } from '../../engine/check/checker';
import { HostedProject } from '../../engine/check/host';
import type { FileReport, Finding } from '../../engine/model/finding';
import { groupBy } from '../../engine/model/group-by';
import { distinctUnchecked } from '../../engine/model/unchecked';
import { overlay } from '../../engine/queries/snapshot';
import { withoutLinks, type BulkFixRequest, type FixSummary } from '../../protocol';
import { KEEP_THE_RUNBOOK, manualItemsSentence, summariseFixRun } from '../../report/fix-summary';
import { effortOf } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { uncheckedGroups } from '../../report/unchecked';
import { inScope } from '../scope';
import type { Session } from '../session';
import { mixesLineEnds } from '../workspace-state';
import { acceptedEdits } from './accepted-edits';
import type { BulkFix } from './bulk-fix';
import { toProposedFiles } from './proposal';

/** Says what was fixed and what is left, given each changed file's text by path. */
export function concludeBulkFix(session: Session, bulkFix: BulkFix, texts: ReadonlyMap<string, string>): FixSummary {
  const { request, safe, files, state } = bulkFix;
  const { folders } = session;
  const { wholeFixes, partialFixes, unrecognised, completion } = acceptedEdits(files, texts);
  const applied = new Set(wholeFixes.map(({ fix }) => fix));
  const fixed = wholeFixes.flatMap(({ finding }) => finding ?? []);
  const changed = files.filter(({ path, before }) => (texts.get(path) ?? before) !== before).map(({ path }) => path);
  const raised = safe.bumps.filter(({ fix }) => applied.has(fix));
  const declined = safe.bumps.filter(({ fix }) => fix.edits.length > 0 && !applied.has(fix));
  // A bump without edits, such as an operator's, is under way as soon as a file is fixed for it.
  const underWay = changed.length === 0 ? [] : safe.bumps.filter((bump) => !declined.includes(bump));
  if (raised.length > 0)
    session.restart({
      raised: [...session.setup.raised, ...raised.map(({ dependency, root }) => ({ dependency: dependency.id, root }))],
    });

  const reports = checkFixedTexts(bulkFix, texts);
  const isWanted = inScope(session, { ...request.scope, range: undefined });
  const left = reports
    .flatMap(({ findings }) => findings)
    .filter((finding) => isWanted(finding) && (!request.target || bulkFix.afterwards.concerns(finding)));
  const skipped = reports.filter((report) => report.skipped.length > 0).length + session.listing.unreadable.length;
  const unchecked = distinctUnchecked(safe.remaining.flatMap((report) => report.unchecked));
  const totals = [
    raised.length > 0 && `Raised the version in ${count(raised.length, 'root')}.`,
    fixed.length > 0 && `Applied ${count(fixed.length, 'fix', 'fixes')} in ${count(changed.length, 'file')}.`,
    changed.length === 0 && 'Nothing was changed.',
    left.length + skipped + partialFixes.length === 0 && `No findings are left${scopeWords(request)}.`,
    left.length > 0 && describeLeft(left, request),
    skipped > 0 && `${count(skipped, 'file was', 'files were')} not checked in full.`,
    unchecked.length > 0 &&
      `Not checked: ${uncheckedGroups(unchecked)
        .map(({ label }) => label)
        .join(', ')}.`,
  ];
  const result =
    bulkFix.paths.length + skipped === 0
      ? 'There is no file here that Breakwater checks.'
      : totals.filter(Boolean).join(' ');

  const partial = partialFixes.map(({ fix }) => `Only a part of “${fix.title}” was applied.`);
  const problems = [
    ...unrecognised.map(
      (path) => `${folders.display(path)} is not as the preview showed it, so a fix may be incomplete.`,
    ),
    ...(fixed.length === 0 ? [] : declined).map(
      ({ root }) => `The version was not raised in ${folders.display(root.root)}, though the fixes may need it.`,
    ),
    ...[...safe.heldBumps, ...safe.held].map((held) => `“${held.fix.title}” was not applied. ${state.whyHeld(held)}`),
    ...changed
      .filter((path) => state.buffers.get(path) && mixesLineEnds(path))
      .map((path) => `${folders.display(path)} mixes line ends, which the editor changes when it saves the file.`),
  ];
  const { project, selection } = state.checker;
  const run = summariseFixRun({
    project,
    paths: bulkFix.paths,
    selection: { ...bulkFix.afterwards.selection, earlier: selection.earlier },
    applied: wholeFixes,
    bumps: underWay,
    left,
    lastCommit: selection.earlier,
    display: (path) => folders.fromRoot(path),
  });
  const commands = run.commands.map(printable);

  const topics = [
    run.rollout.map(({ heading, text }) => `${heading}. ${text}`),
    run.hasRunbookInPlan ? ['“Breakwater: Show Plan” has the runbook, until you commit.'] : [],
    run.runbook.length > 0
      ? ['Copy the runbook from Breakwater’s output: it cannot be built from the fixed files.']
      : [],
    partial,
    problems,
    [result],
    run.assumptions,
    run.bumpNotes,
    commands.map((line) => `Now run: ${line}`),
    run.manualItems ? [`${manualItemsSentence(run.manualItems)} See “Breakwater: Show Plan”.`] : [],
  ];
  for (const sentence of topics.flat()) session.connection.console.info(printable(sentence));
  if (run.runbook.length > 0)
    session.connection.console.info([KEEP_THE_RUNBOOK, ...run.runbook].map(printable).join('\n'));
  return {
    message: withoutLinks(printable(topics.flatMap(firstSentence).join(' '))),
    warning:
      partial.length + problems.length + run.rollout.length + skipped > 0 ||
      unchecked.some(({ hidesBreaks }) => hidesBreaks),
    left: left.length + skipped + unchecked.length,
    commands,
    completion: toProposedFiles(completion, session.buffers),
  };
}

function checkFixedTexts({ state, safe, afterwards }: BulkFix, texts: ReadonlyMap<string, string>): FileReport[] {
  const paths = safe.remaining
    .filter(({ path, findings, skipped }) => findings.length + skipped.length > 0 || texts.has(path))
    .map(({ path }) => path);
  const fixed = safe.applied.flatMap(({ finding }) => finding?.path ?? []);
  const { snapshot, host } = state.checker.project;
  const project = new HostedProject(overlay(snapshot, texts), host);
  return new Checker(project, afterwards.selection).checkAll([...new Set([...paths, ...fixed])]);
}

/** What a run did not look at must not sound clean. */
function scopeWords({ scope, target }: BulkFixRequest): string {
  if (target) return ' for this upgrade';
  if (scope.upgrade !== undefined) return ' in that group';
  return scope.uri === undefined ? '' : ' in this file';
}

/** "3 findings are left: 2 can be fixed once Google provider is upgraded, 1 must be fixed by hand." */
function describeLeft(left: readonly Finding[], request: BulkFixRequest): string {
  const byRemedy = groupBy(left, (finding) => {
    const now = 'can be fixed now';
    const bump = request.target ? now : `can be fixed once ${finding.rule.upgrade.dependency.title} is upgraded`;
    return { now, bump, review: 'can be fixed after review', hand: 'must be fixed by hand' }[effortOf(finding)];
  });
  const parts = [...byRemedy].map(([remedy, findings]) => `${findings.length} ${remedy}`);
  return `${count(left.length, 'finding is', 'findings are')} left${scopeWords(request)}: ${parts.join(', ')}.`;
}

/** A notification has room for one sentence on each topic. */
function firstSentence(sentences: readonly string[]): string[] {
  const [first, ...others] = new Set(sentences);
  if (first === undefined) return [];
  return others.length === 0 ? [first] : [first, `(Breakwater’s output has ${others.length} more like this.)`];
}
