import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { groupBy } from '../../../server/src/engine/model/group-by';
import type { Fixture } from '../../support/fixtures';
import { check, fix, sourceCatalog } from '../../support/memory';
import { ApiServer } from '../api-server';
import { probe, type Behaviour } from './probe';
import { claimsOf, goFixtures, hasSource, idOf, releaseOf, sampleOf, type Sample } from './samples';
import type { Block } from './tool';

/**
 * Runs every function of every fixture whose parameters the probe can supply, before and after the fix, and compares
 * what controller-runtime does: what it watches, filters, writes and answers.
 */

/** These fixes change a name or a type and no statement, so a result that compiles does the same. */
const JUDGED_BY_THE_COMPILER = {
  'controller-runtime-0.15/client-opts': 'The field keeps its type, and only its name changes.',
  'controller-runtime-0.15/topology-hints-annotation': 'The constant keeps its value.',
  'controller-runtime-0.16/controllerutil-object': 'The old name was an alias of the new one.',
  'controller-runtime-0.17/claim-resources': 'The new type has the same fields, and a value with `Claims` gets no fix.',
  'controller-runtime-0.17/not-supported-nil': 'Nil gets the type that it had before.',
  'controller-runtime-0.18/apparmor-annotation': 'The constant keeps its value.',
  'controller-runtime-0.18/apparmor-localhost': 'The constant keeps its value.',
  'controller-runtime-0.18/apparmor-runtime-default': 'The constant keeps its value.',
  'controller-runtime-0.18/apparmor-unconfined': 'The constant keeps its value.',
  'controller-runtime-0.18/decoder-pointer': 'The interface has the methods of the pointer that it replaces.',
  'controller-runtime-0.18/owner-reference-options': 'A stub gains a parameter that it does not read.',
  'controller-runtime-0.18/predicate-funcs': 'An embedded field is named after its type, which was renamed.',
  'controller-runtime-0.19/predicate-funcs': 'An embedded field is named after its type, which was renamed.',
  'controller-runtime-0.19/handler-type-arguments': 'The type argument is the one that the old type had built in.',
  'controller-runtime-0.21/watch-error-handler': 'A function gains a parameter that it does not read.',
  'controller-runtime-0.23/untyped-webhook':
    'The input does not compile, and the output calls the same implementation.',
};

/** Plausible fixes that compile and are wrong. Each replaces a text in a fixture's fixed form. */
const WRONG_FIXES = [
  ['0.16/set-again', 'opts.Cache.DefaultNamespaces = nil', '', 'options', /watched/],
  ['0.16/set-again', 'opts.Client.DryRun = nil', '', 'options', /dry run/],
  ['0.16/manager-options', 'period := time.Hour', 'period := time.Minute', 'everything', /resync/],
  ['0.15/watches', ', handler.OnlyControllerOwner()', '', 'watchPods', /owner-of-hub-pod-shard-b/],
  ['0.20/a-scaffolded-webhook', 'newObj.(*Backup)', 'oldObj.(*Backup)', 'Backup.SetupWebhookWithManager', /validate/],
  ['0.20/a-scaffolded-webhook', /, admission\.DefaulterRemove\w+/, '', 'Backup.SetupWebhookWithManager', /mutate/],
] as const;

/** Code that compiles and then fails: a fixture's call, what its input is seen to do, and what its fixed form does. */
const FAILURES = [
  ['0.15/long-after-the-bump', 'serveGate()', /create empty: .*nil pointer/, /create empty: allowed/],
  ['0.15/long-after-the-bump', 'serveKites()', /^$/, /create empty: .*there is no wind/],
  ['0.15/long-after-the-bump', 'finishFlight()', /"red" not found/, /<nil>/],
  ['0.15/long-after-the-bump', 'closePod()', /deletionTimestamp but no finalizers/, /<nil>/],
  ['0.15/long-after-the-bump', 'elect()', /configmaps lock is removed/, /<nil>/],
  ['0.16/migrated-by-hand', 'elect()', /configmapsleases lock is removed/, /<nil>/],
  ['0.16/migrated-by-hand', 'listInShop()', /unknown namespace for the cache/, /<nil>/],
  ['0.19/duplicate-names', 'watchServices()', /name service already exists/, /<nil>/],
  ['0.19/duplicate-names', 'watchSecrets(true, true)', /name secret already exists/, /<nil>/],
] as const;

/** Code that works until the bump and has no fix: a fixture's call, and what it is seen to do before and after. */
const REGRESSIONS = [
  ['0.15/mapper-without-a-fix', 'lacksKites()', /true/, /false/],
  ['0.17/fakes-without-a-fix', 'TestPublish()', /<nil>/, /apply patches are not supported/],
  ['0.17/fakes-without-a-fix', 'TestKind()', /ConfigMap/, /: $/],
  ['0.21/pages-without-a-fix', 'takeCensus()', /<nil>/, /continue list option is not supported/],
  ['0.22/fakes-without-a-fix', 'TestKind()', /0: ConfigMap/, /0: \n.*1: ConfigMap/],
] as const;

const NEWEST = sourceCatalog().steps('controller-runtime').at(-1)!.target;
const fixtures = goFixtures();

const findingsOf = async ({ input, options }: Fixture) =>
  (await check(input, options)).findings.map((finding) => ({
    ...finding,
    isSafe: finding.fixes[0]?.safety === 'safe',
  }));

async function stagesOf(fixture: Fixture) {
  const { input, fixed, options } = fixture;
  const early = await fix(input, { ...options, bump: false, review: false });
  const newest = await fix(input, { to: { 'controller-runtime': NEWEST }, bump: true });
  const isFinished = newest.findings.every(({ impact, file }) => impact === 'note' || !file.endsWith('.go'));
  return {
    fixture,
    findings: await findingsOf(fixture),
    before: sampleOf(fixture, 'input', input),
    after: sampleOf(fixture, 'fixed', { ...input, ...fixed }),
    /** Results of safe fixes alone: those that claim to be valid on the old release, and all up to the newest one. */
    safelyFixed: [
      ...(early.edited.length > 0 ? [sampleOf(fixture, 'fixed-without-bump', early.files)] : []),
      ...(isFinished ? [sampleOf(fixture, 'fixed-for-newest', newest.files)] : []),
    ],
  };
}

const runs: Awaited<ReturnType<typeof stagesOf>>[] = [];
for (const fixture of fixtures.filter(hasSource)) {
  const { compilesBefore = true, compilesAfter = true } = claimsOf(fixture);
  const needsRun = fixture.marks.some(({ rule }) => !(rule in JUDGED_BY_THE_COMPILER));
  if (compilesBefore && compilesAfter && needsRun) runs.push(await stagesOf(fixture));
}

const runOf = (id: string) => runs.find((run) => idOf(run.fixture) === `controller-runtime-${id}`)!;

const wrongFixes = WRONG_FIXES.map(([id, right, wrong, name, topic], index) => {
  const { fixture, before, after } = runOf(id);
  const files = Object.entries(after.files).map(([file, text]) => [file, text.replace(right, wrong)] as const);
  return { id, name, topic, before, after: sampleOf(fixture, `wrong-${index}`, Object.fromEntries(files)) };
});

/** Gives a user the role that a sample's `+kubebuilder:rbac` markers describe. */
async function grantMarkers(server: ApiServer, name: string, { files }: Sample): Promise<void> {
  const markers = Object.values(files).flatMap((text) => [
    ...text.matchAll(/rbac:groups=(.*),resources=(.*),verbs=(.*)/g),
  ]);
  const rules = markers.map(([, group, resource, verbs]) => ({
    apiGroups: [group!.replaceAll('"', '')],
    resources: [resource],
    verbs: verbs!.split(';'),
  }));
  const rbac = '/apis/rbac.authorization.k8s.io/v1';
  const binding = { metadata: { name }, roleRef: { kind: 'ClusterRole', name }, subjects: [{ kind: 'User', name }] };
  expect((await server.send('POST', `${rbac}/clusterroles`, { metadata: { name }, rules })).status).toBe(201);
  expect((await server.send('POST', `${rbac}/clusterrolebindings`, binding)).status).toBe(201);
}

const behaviour: Record<string, Behaviour> = {};
const blocks: Block[] = [];
const servers: ApiServer[] = [];

beforeAll(async () => {
  for (let count = 0; count < 2; count++) servers.push(await ApiServer.start());
  await grantMarkers(servers[0]!, 'input', runOf('0.23/events').before);
  await grantMarkers(servers[0]!, 'fixed', runOf('0.23/events').after);
  const samples = [
    ...runs.flatMap(({ before, after, safelyFixed }) => [before, after, ...safelyFixed]),
    ...wrongFixes.map(({ after }) => after),
  ];
  for (const [release, group] of groupBy(samples, releaseOf)) {
    const probed = await probe(release, group, servers);
    Object.assign(behaviour, probed.behaviour);
    blocks.push(...probed.blocks);
  }
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

const functionOf = (call: string) => call.slice(0, call.indexOf('('));

/** What was seen, as sorted lines such as `options(true) > result 1 > dry run: false`. */
function linesOf(value: unknown, path: string[] = []): string[] {
  if (typeof value !== 'object' || value === null) return [`${path.join(' > ')}: ${String(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => linesOf(inner, [...path, key]));
}

function differences(before: Sample, after: Sample): string[] {
  const [old, fresh] = [before, after].map(({ name }) => new Set(linesOf(behaviour[name]!)));
  return [
    ...[...old!].filter((line) => !fresh!.has(line)).map((line) => `${line} (only before)`),
    ...[...fresh!].filter((line) => !old!.has(line)).map((line) => `${line} (only after)`),
  ];
}

/** Whether the code at a line of a sample ran. Undefined for a line outside any function. */
function hasRun({ name }: Sample, file: string, line: number): boolean | undefined {
  const around = blocks.filter((block) => block.file === `${name}/${file}` && block.from <= line && line <= block.to);
  return around.length === 0 ? undefined : around.some(({ ran }) => ran);
}

describe.each(runs.map((run) => [idOf(run.fixture), run] as const))('%s', (_, run) => {
  const { fixture, findings, before, after, safelyFixed } = run;
  const { changes = [] } = claimsOf(fixture);

  test('behaves the same after its fixes, but for the functions that it lists', () => {
    const found = differences(before, after);
    expect(found.filter((line) => !changes.includes(functionOf(line)))).toEqual([]);
    expect(new Set(found.map(functionOf))).toEqual(new Set(changes));
  });

  if (changes.length > 0) {
    test('lists changes only if it has a finding without a safe fix', () => {
      expect(findings.filter(({ isSafe, impact }) => !isSafe && impact !== 'note')).not.toEqual([]);
    });
  }

  test.each(safelyFixed)('$name behaves the same', (sample) => {
    expect(differences(before, sample)).toEqual([]);
  });

  test('takes every branch that has a safe fix', () => {
    const missed = findings.filter(
      ({ isSafe, id, file, line }) => isSafe && !(id in JUDGED_BY_THE_COMPILER) && hasRun(before, file, line) === false,
    );
    expect(missed.map(({ file, line, name }) => `${file}:${line} ${name}`)).toEqual([]);
  });
});

test.each(wrongFixes)('a wrong fix of $name in $id is caught by $topic', ({ before, after, name, topic }) => {
  expect(differences(before, after).filter((line) => functionOf(line) === name)).toContainEqual(
    expect.stringMatching(topic),
  );
});

const seenIn = ({ name }: Sample, call: string) => linesOf(behaviour[name]![call]).join('\n');

test.each([...FAILURES, ...REGRESSIONS])('in %s, %s goes from %s to %s', (id, call, old, fresh) => {
  const { before, after } = runOf(id);
  expect(seenIn(before, call)).toMatch(old);
  expect(seenIn(after, call)).toMatch(fresh);
});

test('the API server takes an event of the new recorder only with the fixed markers', () => {
  expect(seenIn(runOf('0.23/events').after, 'announceAsEachUser()')).toContain('input 403, fixed 201');
});

test('each rule with a safe fix is run, is judged by the compiler, or says why it is not judged', async () => {
  const isRun = (id: string) =>
    runs.some(({ findings, before, after }) => {
      const changed = differences(before, after).map(functionOf);
      return findings.some(
        (finding) =>
          finding.id === id &&
          finding.isSafe &&
          !changed.includes(finding.subject) &&
          // An assertion is no statement. Its fix is the one for the registration, which the same fixture runs.
          (hasRun(before, finding.file, finding.line) ??
            findings.some(
              (other) =>
                other.fixes[0]?.title === finding.fixes[0]?.title &&
                other.id !== id &&
                hasRun(before, other.file, other.line),
            )),
      );
    });
  const findings = (await Promise.all(fixtures.map(findingsOf))).flat();
  const rules = new Set(findings.filter(({ isSafe }) => isSafe).map(({ rule }) => rule));
  const unjudged = [...rules].filter(({ id, notJudged }) => !notJudged && !isRun(id)).map(({ id }) => id);
  expect(unjudged.filter((id) => !(id in JUDGED_BY_THE_COMPILER))).toEqual([]);
  expect(Object.keys(JUDGED_BY_THE_COMPILER).filter((id) => ![...rules].some((rule) => rule.id === id))).toEqual([]);
});
