import { Checker } from '../../engine/check/checker';
import { HostedProject } from '../../engine/check/host';
import type { FileReport } from '../../engine/model/finding';
import { overlay } from '../../engine/queries/snapshot';
import { withoutLinks, type FixRequest, type Outcome } from '../../protocol';
import { commandLine, effortOf, upgradeTitle, type Effort } from '../../report/labels';
import { count, printable } from '../../report/plain-text';
import { inScope } from '../scope';
import type { Session } from '../session';
import type { Draft } from './draft';
import { lossOnSave } from './editable';
import { toProposedFiles } from './proposal';
import { Tally } from './tally';

const LEFT: Readonly<Record<Effort, string>> = {
  now: 'with a safe fix',
  bump: 'for Upgrade Workspace',
  review: 'to review',
  hand: 'to fix by hand',
};

function firstOf(sentences: Iterable<string>): string[] {
  const [first, ...others] = new Set(sentences);
  if (first === undefined) return [];
  return [
    others.length === 0 ? first : `${first} ${count(others.length, 'more is', 'more are')} in the output channel.`,
  ];
}

/** What a run did not look at must not sound clean. */
function reach({ scope, target }: FixRequest): string {
  if (target) return ' for this upgrade';
  if (scope.upgrade !== undefined) return ' in that group';
  return scope.uri === undefined ? '' : ' in this file';
}

async function recheck({ moment, safe, afterwards }: Draft, texts: ReadonlyMap<string, string>): Promise<FileReport[]> {
  const paths = safe.remaining
    .filter(({ path, findings, skipped }) => findings.length + skipped.length > 0 || texts.has(path))
    .map(({ path }) => path);
  const fixed = safe.applied.flatMap(({ finding }) => finding?.path ?? []);
  const project = new HostedProject(overlay(moment.snapshot, texts), moment.host);
  return new Checker(project, afterwards.selection).checkAll([...new Set([...paths, ...fixed])]);
}

/** Says what was fixed and what is left, given each changed file's text by path. */
export async function conclude(session: Session, draft: Draft, texts: ReadonlyMap<string, string>): Promise<Outcome> {
  const { request, safe, files, editable, moment } = draft;
  const display = (path: string): string => session.folders.display(path);
  const tally = new Tally(files, texts);
  const whole = new Set(tally.whole.map(({ fix }) => fix));
  const raised = safe.bumps.filter(({ fix }) => whole.has(fix));
  const unraised = safe.bumps.filter(({ fix }) => fix.edits.length > 0 && !whole.has(fix));
  if (raised.length > 0) {
    await session.chore(() => session.restart({ raised: [...session.setup.raised, ...raised] }));
  }

  const reports = await recheck(draft, texts);
  const isWanted = inScope(session, { ...request.scope, range: undefined });
  const left = reports
    .flatMap(({ findings }) => findings)
    .filter((finding) => isWanted(finding) && (!request.target || draft.afterwards.concerns(finding)));
  const efforts = Object.entries(LEFT).flatMap(([effort, words]) => {
    const amount = left.filter((finding) => effortOf(finding) === effort).length;
    return amount === 0 ? [] : [`${amount} ${request.target && effort === 'bump' ? LEFT.now : words}`];
  });
  const skipped = reports.filter((report) => report.skipped.length > 0).length + session.listing.unreadable.length;
  const fixed = tally.whole.filter(({ finding }) => finding).length;
  const changed = files.filter(({ path, before }) => (texts.get(path) ?? before) !== before);

  const halves = [...tally.halves].map(({ fix }) => `Only a part of “${fix.title}” was applied.`);
  const problems = [
    ...tally.unrecognised.map(
      (path) => `${display(path)} is not as the preview showed it, so a fix may be incomplete.`,
    ),
    ...(fixed === 0 ? [] : unraised).map(
      ({ module }) => `The version was not raised in ${display(module.root)}, though the fixes may need it.`,
    ),
    ...[...safe.heldBumps, ...safe.held].map(
      ({ fix, reason, outside }) =>
        `“${fix.title}” was held back: ${(outside && editable.obstacle(outside)) ?? reason}`,
    ),
    ...changed.flatMap(({ path }) => {
      const loss = moment.buffers.get(path) && lossOnSave(path);
      return loss ? [`${display(path)} ${loss}.`] : [];
    }),
  ];
  const notes = safe.bumps.flatMap(({ module, notes }) => notes.map((note) => `${display(module.root)}: ${note}`));
  const pending = safe.bumps.filter((bump) => changed.length > 0 && !unraised.includes(bump));
  const stopovers = [...new Set(pending.flatMap(({ passes }) => passes))].flatMap((step) =>
    step.deployBeforeNext
      ? [`Roll out ${upgradeTitle(step)} on the way: ${step.deployBeforeNext.replace(/\s+/g, ' ').trim()}`]
      : [],
  );
  const commands = [...pending, ...tally.whole.flatMap(({ finding }) => finding ?? [])]
    .flatMap((entry) => entry.commands)
    .map((command) => printable(commandLine(command, (path) => session.folders.fromRoot(path))));
  const lines = [...new Set(commands)];

  const summary = [
    draft.paths.length === 0 ? 'There is no file here that Breakwater checks.' : '',
    raised.length > 0 ? `Raised the version in ${count(raised.length, 'module')}.` : '',
    fixed > 0 ? `Applied ${count(fixed, 'fix', 'fixes')} in ${count(changed.length, 'file')}.` : '',
    changed.length === 0 && draft.paths.length > 0 ? 'Nothing was changed.' : '',
    left.length > 0
      ? `${count(left.length, 'finding is', 'findings are')} left${reach(request)}: ${efforts.join(', ')}.`
      : '',
    left.length + skipped + halves.length === 0 && draft.paths.length > 0
      ? `No findings are left${reach(request)}.`
      : '',
    skipped > 0 ? `${count(skipped, 'file was', 'files were')} not checked in full.` : '',
  ].filter((sentence) => sentence !== '');
  const warnings = [...halves, ...problems, ...stopovers];
  for (const line of [summary.join(' '), ...warnings, ...notes, ...lines.map((line) => `Run: ${line}`)]) {
    session.connection.console.info(printable(line));
  }
  const next = lines.length === 1 ? [`Now run: ${lines.join('')}`] : [`There are ${lines.length} commands to run.`];
  const sentences = [
    ...firstOf(halves),
    ...firstOf(problems),
    ...summary,
    ...firstOf(stopovers),
    ...firstOf(notes),
    ...(lines.length > 0 ? next : []),
  ];
  return {
    message: withoutLinks(printable(sentences.join(' '))),
    warning: warnings.length + skipped > 0,
    left: left.length + skipped,
    commands: lines,
    completion: toProposedFiles(tally.completion(), session.buffers),
  };
}
