import { Checker } from '../engine/check/checker';
import type { RunbookSection } from '../engine/check/pack-code';
import type { History, Selection } from '../engine/check/selection';
import type { RootBump } from '../engine/fix/bump';
import type { AppliedFix } from '../engine/fix/request';
import type { Finding } from '../engine/model/finding';
import { pathsOf } from '../engine/model/fix';
import { groupBy } from '../engine/model/group-by';
import { hasReached, reachedVersion } from '../engine/model/root-version';
import { laterVersion, shortVersion } from '../engine/model/version';
import { commandLine, upgradeTitle } from './labels';
import { noticesOf, stagesOf, type Notice, type Stage } from './notices';
import { count, listSome } from './plain-text';
import { isAmong, recreatesObjects, Rollout, runbookOf, type FileSet, type Move } from './rollout';
import { isCommitted } from './rollout-history';

const NAMED = 5;

export const KEEP_THE_RUNBOOK =
  'Keep this runbook. It is built from the files as they were before the fixes, and git does not have those.';

/** A run of fixes, with the files as they were before it. */
export interface FixRun extends FileSet {
  readonly selection: Selection;
  readonly applied: readonly AppliedFix[];
  readonly bumps: readonly RootBump[];
  readonly left: readonly Finding[];
  /** The files at `HEAD`, from which a plan is built afterwards. */
  readonly lastCommit: History | undefined;
  /** A path as the user would type it. */
  readonly display: (path: string) => string;
}

/** What the command and the editor both say about a run of fixes. Text is plain, with backticks around names. */
export interface FixRunSummary {
  /** What the run takes outside the files, in order. It is said first. */
  readonly rollout: readonly Notice[];
  /** Whether there is a runbook that a plan can still build. */
  readonly hasRunbookInPlan: boolean;
  /** The lines of the runbooks that no plan can build any more, because git does not have the files as they were. */
  readonly runbook: readonly string[];
  /** Which release the files now need, where nothing says which they run on. */
  readonly assumptions: readonly string[];
  readonly bumpNotes: readonly string[];
  /** Shell lines for the user to run. */
  readonly commands: readonly string[];
  /** How many items to check by hand the bumps have for these files. Absent without a bump. */
  readonly manualItems?: number;
  /** The ids of the upgrades that a plan of the run has something to say about. */
  readonly upgradesToPlan: readonly string[];
  /** Whether `plan --since HEAD` finds them all once the files are written. */
  readonly showsAgainstHead: boolean;
}

export function summariseFixRun(run: FixRun): FixRunSummary {
  const { applied, bumps, display } = run;
  const rollout = new Rollout(run, run.selection);
  const moves = bumps.flatMap((bump) => rollout.moveOf(bump, bump.version) ?? []);
  const fixed = applied.flatMap(({ finding }) => finding ?? []);
  const work = { moves, passes: bumps.flatMap(({ passes }) => passes), fixed, left: run.left };
  const stages = stagesOf(rollout, work);
  const withRunbook = stages.filter(({ upgrade, entries }) => upgrade.runbook && recreatesObjects(entries));
  const lost = withRunbook.filter((stage) => !isInLastCommit(stage, run));
  const commands = [...fixed, ...bumps].flatMap((entry) => entry.commands);
  const last = bumps.map(({ upgrade }) => upgrade);
  const toPlan = stages.filter(
    ({ upgrade, entries, manual }) => isAmong(upgrade, last) || entries.length + manual.length > 0,
  );
  return {
    rollout: noticesOf(rollout, work, stages),
    hasRunbookInPlan: withRunbook.length > lost.length,
    runbook: lost.flatMap((stage) => runbookLines(stage, run, rollout)),
    assumptions: bumps.length === 0 ? assumptionsOf(applied) : [],
    bumpNotes: byRoots(bumps, ({ notes }) => notes, display),
    commands: [...new Set(commands.map((command) => commandLine(command, display)))],
    manualItems: bumps.length === 0 ? undefined : stages.reduce((sum, { manual }) => sum + manual.length, 0),
    upgradesToPlan: toPlan.map(({ upgrade }) => upgrade.id),
    showsAgainstHead: showsAgainstHead(run, moves),
  };
}

export function manualItemsSentence(items: number): string {
  return `The upgrade has ${count(items, 'item')} to check by hand for these files.`;
}

/** Each sentence once, with the roots that it holds for: "In dev, prod: No constraint to raise." */
export function byRoots(
  bumps: readonly RootBump[],
  sentencesOf: (bump: RootBump) => readonly string[],
  display: FixRun['display'],
): string[] {
  const statements = bumps.flatMap((bump) =>
    sentencesOf(bump).map((text) => ({ text, name: display(bump.root.root) })),
  );
  return [...groupBy(statements, ({ text }) => text)].map(
    ([text, alike]) =>
      `In ${listSome(
        alike.map(({ name }) => name),
        NAMED,
      )}: ${text}`,
  );
}

function recreated({ entries }: Stage<Finding>): Finding[] {
  return entries.flatMap(({ findings }) => findings.filter(({ rule }) => rule.recreate));
}

/** Whether `HEAD` has the files that a stage's runbook is built from, as they were before the run. */
function isInLastCommit(stage: Stage<Finding>, { project, applied, lastCommit }: FixRun): boolean {
  const findings = new Set(recreated(stage));
  const edited = applied.flatMap(({ fix, finding }) => (finding && findings.has(finding) ? pathsOf(fix) : []));
  const paths = new Set([...edited, ...[...findings].map(({ path }) => path)]);
  return [...paths].every((path) => isCommitted(project, path, lastCommit));
}

/** Whether `plan --since HEAD` sees every upgrade that the bumps cross, which takes a known version and a raised pin. */
function showsAgainstHead({ bumps, lastCommit }: FixRun, moves: readonly Move[]): boolean {
  const crossesAll = ({ dependency, root, upgrades }: Move): boolean => {
    const committed = lastCommit?.versionOf(dependency, root.root);
    if (!committed || reachedVersion(committed) === undefined) return false;
    return upgrades.every(({ version }) => !hasReached(committed, version));
  };
  return bumps.every(({ fix }) => fix.edits.length > 0) && moves.every(crossesAll);
}

/** The findings of later passes stand in text that is already partly fixed, so the original files are checked again. */
function runbookLines(stage: Stage<Finding>, run: FixRun, rollout: Rollout): string[] {
  const { upgrade } = stage;
  const { project, paths, selection, display } = run;
  const roots = [...stage.crossing, ...recreated(stage).flatMap((finding) => finding.roots)];
  const due = new Set(rollout.dueRoots(upgrade, roots).map(({ root }) => root));
  const reports = new Checker(project, { upgrades: [upgrade.id], reach: selection.reach }).checkAll(paths);
  const findings = reports.flatMap((report) => report.findings).filter(({ rule }) => rule.upgrade.id === upgrade.id);
  const linesOf = ({ title, text, steps }: RunbookSection): string[] => [
    '',
    `${upgradeTitle(upgrade)}: ${title}`,
    ...(text ? [text] : []),
    ...steps.flatMap(({ text: instruction, commands = [] }, index) => [
      `${index + 1}. ${instruction}`,
      ...commands.map((command) => `   ${commandLine(command, display)}`),
    ]),
  ];
  return runbookOf(upgrade, run, findings, (root) => due.has(root), display).flatMap(linesOf);
}

/** Naming an upgrade lets its fixes through where no version is known. The user should know what they now need. */
function assumptionsOf(applied: readonly AppliedFix[]): string[] {
  const needs = applied.flatMap(({ fix: { validFrom }, finding }) =>
    validFrom && finding?.roots.some(({ minimum }) => minimum === undefined)
      ? [{ validFrom, ...finding.rule.upgrade.dependency }]
      : [],
  );
  return [...groupBy(needs, ({ title }) => title)].map(([title, alike]) => {
    const version = shortVersion(alike.map(({ validFrom }) => validFrom).reduce(laterVersion));
    return `Some files now need ${title} ${version} or later, and nothing says which version they run on.`;
  });
}
