import { describe, expect, test } from 'vitest';
import { fixFiles } from '../../../server/src/engine/fix/fix-loop';
import type { FixRequest } from '../../../server/src/engine/fix/request';
import { atLeast } from '../../../server/src/engine/model/version';
import { loadFixtures, type Fixture } from '../../support/fixtures';
import { fix, memorySnapshot, relative, REPOSITORY, sourceCatalog, sourceHost, type Files } from '../../support/memory';
import { isInForce } from './behaviour/releases';
import { compare } from './compare';
import { inFolders, unformatted, validate } from './tool';

interface Real {
  /** Why Terraform cannot judge the case. */
  skip?: string;
  /** False if the input is not meant to be valid on the old provider. */
  old?: boolean;
  /** The first release to judge it on, if earlier ones lack what it or its fixes use. */
  from?: string;
  formatted?: boolean;
  /** The blocks whose break shows only once values are known, at plan or apply. */
  unseen?: string[];
}

const STEPS = [
  { id: 'google-5', old: '4.84.0', releases: ['5.0.0', '5.42.0'] },
  { id: 'google-6', old: '5.42.0', releases: ['6.0.1', '6.49.2'] },
  { id: 'google-7', old: '6.49.2', releases: ['7.0.0', '7.33.0'] },
  // conda-forge has no build of 8.
  { id: 'google-8', old: '7.33.0', releases: [] },
];

const BETA = 'Only google-beta has it, and conda-forge has no build of that.';
const AT_PLAN = 'The value is unknown to `terraform validate`.';
/** The breaking rules that `terraform validate` cannot bear out, and why. */
const UNPROVEN: Record<string, Record<string, string>> = {
  'google-5': {
    'android-package': BETA,
    'firebase-location': BETA,
    'kms-card-certs': AT_PLAN,
    'kms-cavium-certs': AT_PLAN,
    'kms-partition-certs': AT_PLAN,
  },
  'google-6': { 'backend-balancing-mode': 'Only the API rejects it.' },
  'google-7': { 'hub-membership-description': BETA },
};

const google = (version: string) => ({ name: 'google', version });
const real = (fixture: Fixture) => (fixture.real ?? {}) as Real;
const judged = (id: string) => loadFixtures(id).filter((fixture) => !real(fixture).skip);

async function each(fixtures: Fixture[], filesOf: (fixture: Fixture) => Files | Promise<Files>) {
  const modules: Record<string, Files> = {};
  for (const fixture of fixtures) modules[fixture.name] = await filesOf(fixture);
  return modules;
}

/** Expects Terraform and Breakwater to find fault with the same blocks, and returns the rules that this bears out. */
async function expectAgreement(modules: Record<string, Files>, version: string, unseen: string[]): Promise<string[]> {
  const { missed, unconfirmed, confirmed } = await compare(modules, version);
  expect({ missed, false: unconfirmed.filter(({ subject }) => !unseen.includes(subject)) }).toEqual({
    missed: [],
    false: [],
  });
  return confirmed.map(({ id }) => id);
}

async function fixedBy(fixture: Fixture, choose: FixRequest['choose']): Promise<Files> {
  const snapshot = memorySnapshot(fixture.input);
  const selection = { upgrades: [fixture.upgrade] };
  const paths = snapshot.walk(REPOSITORY);
  const result = await fixFiles({
    snapshot,
    host: sourceHost(),
    paths,
    selection,
    bump: true,
    choose,
    mayWrite: () => true,
  });
  expect(result.held.map(({ finding, reason }) => `${finding?.rule.id}: ${reason}`)).toEqual([]);
  return { ...fixture.input, ...Object.fromEntries(result.files.map(({ path, after }) => [relative(path), after])) };
}

describe.each(STEPS)('$id', ({ id, old }) => {
  const validBefore = judged(id).filter((fixture) => real(fixture).old !== false);

  test(`inputs are valid on ${old}, and stay so after the fixes that need no bump`, async () => {
    const inputs = await each(validBefore, ({ input }) => input);
    const fixed = await each(
      validBefore,
      async ({ input }) => (await fix(input, { upgrades: [id], review: true })).files,
    );
    expect(fixed).not.toEqual(inputs);
    expect(await validate(inputs, google(old))).toEqual([]);
    expect(await validate(fixed, google(old))).toEqual([]);
  });

  test('`terraform fmt` accepts the output wherever it accepted the input', async () => {
    const formatted = loadFixtures(id).filter((fixture) => real(fixture).formatted !== false);
    expect(await unformatted(inFolders(await each(formatted, ({ input }) => input)))).toEqual([]);
    expect(await unformatted(inFolders(await each(formatted, ({ fixed }) => fixed)))).toEqual([]);
  });
});

describe.each(STEPS.filter(({ releases }) => releases.length > 0))('$id on its own releases', ({ id, releases }) => {
  const fixtures = judged(id);
  const judgedOn = (release: string) => fixtures.filter((fixture) => atLeast(release, real(fixture).from ?? release));
  const unseen = fixtures.flatMap((fixture) => real(fixture).unseen ?? []);

  test(`each breaking rule's input fails on ${releases.join(' or ')}, and nothing else does`, async () => {
    const proven = new Set<string>();
    for (const release of releases) {
      const inputs = await each(judgedOn(release), ({ input }) => input);
      for (const rule of await expectAgreement(inputs, release, unseen)) proven.add(rule);
    }
    const unproven = sourceCatalog()
      .upgrade(id)!
      .rules.filter((rule) => rule.impact === 'breaks' && !proven.has(rule.id))
      .filter((rule) => releases.some((release) => isInForce(rule, release)));
    expect(unproven.map(({ name }) => name).sort()).toEqual(Object.keys(UNPROVEN[id]!).sort());
  });

  test.each(releases)('after the fixes, %s rejects only what is still reported', async (release) => {
    const modules = await each(judgedOn(release), ({ input, fixed }) => ({ ...input, ...fixed }));
    await expectAgreement(modules, release, unseen);
  });

  test("each finding's last fix, which bulk fixes never take, is accepted too", async () => {
    const fixed = await each(fixtures, (fixture) =>
      fixedBy(fixture, ({ fixes }) => fixes.findLast(({ title }) => !title.endsWith('to fill in'))),
    );
    await expectAgreement(fixed, releases.at(-1)!, unseen);
  });
});
