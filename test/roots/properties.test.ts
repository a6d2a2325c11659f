import { basename, dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { openScope, type ScopeFlags } from '../../server/src/cli/scope';
import { Checker } from '../../server/src/engine/check/checker';
import { fixFiles } from '../../server/src/engine/fix/fix-loop';
import { bulkChoice } from '../../server/src/engine/fix/request';
import { commitAll } from '../support/command';
import { writeFolder } from '../support/folders';
import { fuzz } from '../support/fuzz';
import type { Files } from '../support/memory';
import { temporaryFolder } from '../support/temporary';
import { modulesOf, releaseOf, repositories, ROOTS, upgradedLock } from './repository';
import { accepts, shapeOf, SHAPES } from './shapes';

const PATHS = [
  '.',
  '.',
  'envs',
  'modules',
  'modules/a',
  'vendor',
  ...ROOTS,
  'envs/dev/main.tf',
  'envs/dev/versions.tf',
];

const commands = fc.record({
  paths: fc.oneof(
    fc.constantFrom(['.'], ['envs/dev', 'modules'], ['envs/prod', 'modules']),
    fc.subarray(PATHS, { minLength: 1, maxLength: 3 }),
  ),
  goal: fc.constantFrom<Partial<ScopeFlags>>(
    {},
    { upgrade: ['google-5'] },
    { upgrade: ['google-6'] },
    { to: ['google=5'] },
    { to: ['google=6'] },
    { to: ['google=7'] },
  ),
  bump: fc.constantFrom(true, true, false),
  review: fc.boolean(),
  prefer: fc.constantFrom(undefined, undefined, 'old' as const, 'new' as const),
  rule: fc.constantFrom(undefined, undefined, undefined, ['google-5/secret-automatic']),
});
type Command = typeof commands extends fc.Arbitrary<infer Value> ? Value : never;

/** Runs `fix` and the commands that it prints, and gives the files afterwards. */
async function runFix(folder: string, files: Files, { paths, goal, bump, review, prefer, rule }: Command) {
  const isWithin = (name: string, path: string) => path === '.' || `${name}/`.startsWith(`${path}/`);
  const given = paths.filter((path) => Object.keys(files).some((name) => isWithin(name, path)));
  if (given.length === 0) return { files, bumps: [], heldBumps: [] };
  const flags = { ...goal, rule, prefer: review ? prefer : undefined, failOn: 'silent' as const };
  const {
    project,
    selection,
    isWanted,
    mayWrite,
    files: checked,
  } = await openScope(
    given.map((path) => join(folder, path)),
    flags,
  );
  const result = await fixFiles({
    snapshot: project.snapshot,
    host: project.host,
    paths: checked,
    selection,
    bump: bump && !selection.next,
    choose: (finding) => (isWanted(finding) ? bulkChoice(review)(finding) : undefined),
    mayWrite,
  });
  const written = Object.fromEntries(result.files.map(({ path, after }) => [relative(folder, path), after]));
  for (const name of Object.keys(written)) {
    expect(given.some((path) => isWithin(name, path)) && !name.startsWith('vendor/'), `${name} was written`).toBe(true);
  }
  const after = { ...files, ...written };
  for (const { commands: printed, version } of result.bumps) {
    for (const { directory } of printed)
      Object.assign(after, upgradedLock(after, relative(folder, directory!), version));
  }
  writeFolder(folder, after);
  return { ...result, files: after };
}

function resourcesOf(files: Files, root: string) {
  const modules = modulesOf(files, root);
  return Object.entries(files)
    .filter(([file]) => modules.includes(dirname(file)) && basename(file, '.tf') in SHAPES)
    .map(([file, text]) => ({ file, shape: shapeOf(basename(file, '.tf'), text) }));
}

test('after any `fix`, each root is valid on its own version, or its breaks are still reported', async () => {
  const seen = { raised: 0, held: 0, splitVersions: 0 };
  await fc.assert(
    fc.asyncProperty(repositories, fc.array(commands, { minLength: 1, maxLength: 3 }), async (original, runs) => {
      const folder = temporaryFolder(original);
      commitAll(folder);
      const roots = ROOTS.filter((root) => `${root}/main.tf` in original);
      let files = original;
      for (const command of runs) {
        const result = await runFix(folder, files, command);
        files = result.files;
        const moved = roots.filter((root) => releaseOf(files, root) !== releaseOf(original, root));
        seen.raised += Number(moved.length > 0);
        seen.held += Number(result.heldBumps.length > 0);
        seen.splitVersions += Number(moved.length > 0 && moved.length < roots.length);

        for (const root of roots) {
          const [before, release] = [releaseOf(original, root)!, releaseOf(files, root)];
          expect(release, `no release suits ${root}`).toBeDefined();
          expect(semver.gte(release!, before), `${root} went back`).toBe(true);
          const scope = await openScope([join(folder, root)], { failOn: 'silent' });
          const reported = new Checker(scope.project, scope.selection)
            .checkAll(scope.files)
            .flatMap(({ findings }) => findings.filter(({ past }) => past))
            .map(({ impact, path }) => `${impact} ${relative(folder, path)}`);
          for (const { file, shape } of resourcesOf(files, root)) {
            if (!accepts(release!, shape)) expect(reported, `${root} on ${release}`).toContain(`breaks ${file}`);
            const tookNewDefault = shape === SHAPES.nat![0] && semver.major(before) < 5 && semver.major(release!) >= 5;
            if (tookNewDefault) expect(reported, `${root} on ${release}`).toContain(`silent ${file}`);
          }
        }
      }
    }),
    fuzz(100),
  );
  // A generator that never reaches these would prove nothing.
  for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(5);
}, 1_200_000);
