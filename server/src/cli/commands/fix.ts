import { UsageError } from '../../engine/errors';
import { bulkChoice, fixFiles } from '../../engine/fix-loop';
import { settle } from '../../engine/lazy';
import { modulesInUse, reached } from '../../engine/modules';
import { directoryOf } from '../../engine/paths';
import { nextStop } from '../../engine/selection';
import { finishInterruptedWrites, writeFiles } from '../../workspace/write';
import { Arguments } from '../arguments';
import { unifiedDiff } from '../formats/diff';
import { fixReport } from '../formats/fix-report';
import { outcomeOf, statusOf, thresholdOf } from '../outcome';
import type { Status } from '../run';
import { openScope, SCOPE_FLAGS, type Scope } from '../scope';
import { display, print, warn } from '../terminal';

const FLAGS = { ...SCOPE_FLAGS, bump: 'switch', review: 'switch', diff: 'switch' } as const;

export async function fix(words: readonly string[]): Promise<Status> {
  const args = new Arguments('fix', words, FLAGS);
  const threshold = thresholdOf(args);
  const scope = await openScope(args);
  const { project, selection, files, mayWrite } = scope;
  const { snapshot, host } = project;
  const [bump, preview] = [args.has('bump'), args.has('diff')];
  if (bump && selection.next) throw new UsageError(`--bump needs --upgrade or --to. ${await choices(scope)}`);

  if (!preview) {
    const neighbours = [...new Set(files.map(directoryOf))].flatMap((directory) => snapshot.list(directory));
    for (const path of finishInterruptedWrites(neighbours, mayWrite))
      warn(`Finished an interrupted fix of ${display(path)}.`);
  }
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
  const after = new Map(result.files.map((file) => [file.path, file.after]));
  const report = fixReport(result, outcome, {
    preview,
    read: (path) => after.get(path) ?? snapshot.read(path),
    invocation: { paths: args.positionals, plain: false },
  });

  if (preview) {
    for (const file of result.files) process.stdout.write(unifiedDiff(file, process.stdout.isTTY));
    process.stderr.write(`${report}\n`);
  } else {
    writeFiles(result.files);
    print(report);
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
