import { HostedProject } from '../../engine/check/host';
import { rootsInUse } from '../../engine/check/roots';
import { fixFiles } from '../../engine/fix/fix-loop';
import { bulkChoice } from '../../engine/fix/request';
import { UsageError } from '../../engine/model/errors';
import { reachedVersion } from '../../engine/model/root-version';
import { overlay } from '../../engine/queries/snapshot';
import { summariseFixRun } from '../../report/fix-summary';
import { LastCommit } from '../../workspace/history';
import { writeFiles } from '../../workspace/write';
import { unifiedDiff } from '../formats/diff';
import { fixReport } from '../formats/fix-report';
import { resultOf, statusOf, type Status } from '../result';
import { openScope, type RunScope, type ScopeFlags } from '../scope';
import { deferSignals } from '../signals';
import { display, print, warn, warnOnce, write } from '../terminal';

export interface FixFlags extends ScopeFlags {
  readonly bump?: boolean;
  readonly review?: boolean;
  readonly diff?: boolean;
}

export async function fix(paths: readonly string[], flags: FixFlags): Promise<Status> {
  const scope = await openScope(paths, flags);
  const { project, selection, files, mayWrite, isWanted } = scope;
  const { snapshot, host } = project;
  const { bump, review = false, diff: preview = false } = flags;
  if (bump && selection.next) throw new UsageError(`--bump needs --upgrade or --to. ${upgradeChoices(scope)}`);
  if (flags.prefer && !review) throw new UsageError('--prefer needs --review.');

  const choose = bulkChoice(review);
  const result = await fixFiles({
    snapshot,
    host,
    paths: files,
    selection,
    bump,
    choose: (finding) => (isWanted(finding) ? choose(finding) : undefined),
    mayWrite,
  });
  const left = resultOf(result.remaining, scope);
  const fixed = new HostedProject(
    overlay(snapshot, new Map(result.files.map(({ path, after }) => [path, after]))),
    host,
  );
  const invocation = { paths, plain: selection.next === true, rules: flags.rule };
  const { applied, bumps } = result;
  const lastCommit = new LastCommit(host, warnOnce);
  const run = summariseFixRun({
    project,
    paths: files,
    selection,
    applied,
    bumps,
    left: left.findings,
    lastCommit,
    display,
  });
  const report = fixReport(result, left, { preview, fixed, invocation, run });

  if (preview) {
    for (const file of result.files) write('standard output', unifiedDiff(file, process.stdout.isTTY));
    write('standard error', `${report}\n`);
  } else {
    await deferSignals(async (isInterrupted) => {
      if (await writeFiles(result.files, isInterrupted)) print(report);
      else warn('Interrupted. No file was changed.');
    });
  }
  // A preview leaves every finding in the files, also those that it shows a fix for.
  const unwritten = preview ? result.applied.flatMap(({ finding }) => finding ?? []) : [];
  const status = statusOf({ ...left, findings: [...left.findings, ...unwritten] }, flags.failOn);
  return status === 0 && result.heldBumps.length > 0 ? 1 : status;
}

function upgradeChoices({ project, files, catalogs }: RunScope): string {
  const next = rootsInUse(project, files).flatMap(({ dependency, root, path }) => {
    const { catalog } = project.settings(path);
    const version = reachedVersion(root);
    return version === undefined
      ? catalog.steps(dependency.id).filter((step) => catalog.stopOf(step) === step)
      : (catalog.nextStop(dependency.id, version) ?? []);
  });
  const upgrades = next.length > 0 ? next : catalogs.flatMap((catalog) => catalog.upgrades);
  return `Choose from: ${[...new Set(upgrades.map(({ id }) => `--upgrade ${id}`))].join(', ')}.`;
}
