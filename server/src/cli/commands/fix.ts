import { UsageError } from '../../engine/errors';
import { bulkChoice, fixFiles } from '../../engine/fix-loop';
import { settle } from '../../engine/lazy';
import { modulesInUse, reached } from '../../engine/modules';
import { Project } from '../../engine/project';
import { nextStop } from '../../engine/selection';
import { overlay } from '../../engine/snapshot';
import { writeFiles } from '../../workspace/write';
import { Arguments } from '../arguments';
import { unifiedDiff } from '../formats/diff';
import { fixReport } from '../formats/fix-report';
import { outcomeOf, statusOf, thresholdOf } from '../outcome';
import type { Status } from '../run';
import { openScope, SCOPE_FLAGS, type Scope } from '../scope';
import { deferSignals } from '../signals';
import { print, warn, write } from '../terminal';

const FLAGS = { ...SCOPE_FLAGS, bump: 'switch', review: 'switch', diff: 'switch' } as const;

export async function fix(words: readonly string[]): Promise<Status> {
  const args = new Arguments('fix', words, FLAGS);
  const threshold = thresholdOf(args);
  const scope = await openScope(args);
  const { project, selection, files, mayWrite } = scope;
  const { snapshot, host } = project;
  const [bump, preview] = [args.has('bump'), args.has('diff')];
  if (bump && selection.next) throw new UsageError(`--bump needs --upgrade or --to. ${await choices(scope)}`);

  const result = await fixFiles({
    snapshot,
    host,
    paths: files,
    selection,
    bump,
    choose: bulkChoice(args.has('review')),
    mayWrite,
  });
  const outcome = outcomeOf(result.remaining, scope);
  const fixed = new Project(overlay(snapshot, new Map(result.files.map(({ path, after }) => [path, after]))), host);
  const invocation = { paths: args.positionals, plain: selection.next === true };
  const report = await settle(() => fixReport(result, outcome, { preview, fixed, invocation }));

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
  const status = statusOf({ ...outcome, findings: [...outcome.findings, ...unwritten] }, threshold);
  return result.heldBumps.length > 0 ? 1 : status;
}

async function choices({ project, files, catalogs }: Scope): Promise<string> {
  const next = await settle(() =>
    modulesInUse(project, files).flatMap(({ dependency, module, path }) => {
      const { catalog } = project.settings(path);
      const version = reached(module);
      return version === undefined
        ? catalog.steps(dependency.id).filter((step) => catalog.stopOf(step) === step)
        : (nextStop(catalog, dependency.id, version) ?? []);
    }),
  );
  const upgrades = next.length > 0 ? next : catalogs.flatMap((catalog) => catalog.upgrades);
  return `Choose from: ${[...new Set(upgrades.map(({ id }) => `--upgrade ${id}`))].join(', ')}.`;
}
