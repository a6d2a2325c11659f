import { describe, expect, test } from 'vitest';
import { loadFixtures } from '../../support/fixtures';
import { check, fix, type Files } from '../../support/memory';
import { goMod, LIBRARY, outcome, UPGRADE, WEBHOOK, WEBHOOK_FINDINGS } from './samples';

const BUMP = { ...UPGRADE, bump: true };

describe("a module's version", () => {
  const workspace = { 'go.work': 'use .\nuse ./tools\n', 'tools/go.mod': goMod('v0.20.1', 'example.com/tools') };

  test.each<[string, Files, string | undefined]>([
    ['is the required one', {}, '0.19.7'],
    ['may be quoted', { 'go.mod': `module shop\nrequire (\n\t"${LIBRARY}" "v0.18.4" // indirect\n)\n` }, '0.18.4'],
    ['may be a pseudo-version', { 'go.mod': goMod('v0.19.1-0.20240901120000-abcdef123456') }, '0.19.1'],
    ['is unknown without a tag', { 'go.mod': goMod('v0.0.0-20240901120000-abcdef123456') }, undefined],
    ['follows replace', { 'go.mod': `${goMod()}replace ${LIBRARY} => ${LIBRARY} v0.18.7\n` }, '0.18.7'],
    ['follows a fork', { 'go.mod': `${goMod()}replace ${LIBRARY} => x.io/controller-runtime v0.17.2\n` }, '0.17.2'],
    [
      'ignores a replace of another version',
      { 'go.mod': `${goMod()}replace ${LIBRARY} v0.1.0 => ${LIBRARY} v0.18.7\n` },
      '0.19.7',
    ],
    ['is the required one beside a directory', { 'go.mod': `${goMod()}replace ${LIBRARY} => ../fork\n` }, '0.19.7'],
    ['is the highest in a workspace', workspace, '0.20.1'],
    ['ignores a workspace that it is not in', { ...workspace, 'go.work': 'use ./tools\n' }, '0.19.7'],
    ['follows replace in go.work', { 'go.work': `use .\nreplace ${LIBRARY} => ${LIBRARY} v0.18.7\n` }, '0.18.7'],
  ])('%s', async (_, files, version) => {
    const { findings } = await check({ 'go.mod': goMod(), 'a.go': WEBHOOK, ...files });
    expect(findings.find(({ file }) => file === 'a.go')!.roots[0]!.version).toBe(version);
  });
});

describe('plain check', () => {
  test.each(['v0.14.6', 'v0.16.3', 'v0.19.7', 'v0.20.4', 'v0.25.3'])('finds old webhooks on %s', async (version) => {
    const { rules } = await outcome({ 'go.mod': goMod(version), 'a.go': WEBHOOK });
    expect(rules.filter((name) => name !== 'webhook-builder-object')).toEqual(WEBHOOK_FINDINGS);
  });

  test('looks no further than the next stop', async () => {
    const rulesOn = async (version: string) => (await outcome({ 'go.mod': goMod(version), 'a.go': WEBHOOK })).rules;
    expect(await rulesOn('v0.16.3')).not.toContain('webhook-builder-object');
    expect(await rulesOn('v0.20.4')).toContain('webhook-builder-object');
  });

  const fixable = loadFixtures().filter(
    ({ upgrade, name }) =>
      upgrade.startsWith('controller-runtime-') && !/without-a-fix|no-fix|mocks|setup-envtest/.test(name),
  );
  test.each(fixable.map(({ upgrade, name, input }) => [`${upgrade}/${name}`, input] as const))(
    'sees nothing in %s once it is current',
    async (_, input) => {
      const { files, findings: left } = await fix(input, {
        to: { 'controller-runtime': '0.25' },
        bump: true,
        review: true,
      });
      const { findings, skipped } = await check(files);
      const breaks = left.filter(({ impact }) => impact === 'breaks');
      expect(findings.map(({ id }) => id)).toEqual(breaks.map(({ id }) => id));
      expect(breaks.filter(({ fixes }) => fixes.length > 0).map(({ id }) => id)).toEqual([]);
      expect(skipped).toEqual([]);
    },
  );
});

describe('a bump', () => {
  const old = `module shop\n\ngo 1.22\n\ntoolchain go1.22.5\n\nrequire (\n\tk8s.io/api v0.33.0\n\tk8s.io/client-go v0.31.0 // pinned\n\t${LIBRARY} v0.19.7\n)\n`;

  test('raises what is too low, as far as its siblings, and lowers nothing', async () => {
    expect((await fix({ 'go.mod': old }, BUMP)).changed['go.mod']).toBe(
      old
        .replace('go 1.22', 'go 1.23.0')
        .replace('1.22.5', '1.23.0')
        .replace('0.31.0', '0.33.0')
        .replace('0.19.7', '0.20.4'),
    );
  });

  test('raises go.work with the module', async () => {
    const { changed, heldBumps } = await fix({ 'go.mod': old, 'go.work': 'go 1.22\n\nuse .\n' }, BUMP);
    expect(heldBumps.map(({ reason }) => reason)).toEqual([]);
    expect(changed['go.work']).toBe('go 1.23.0\n\nuse .\n');
  });

  test('raises a replace of the library by itself', async () => {
    const { changed } = await fix({ 'go.mod': `${goMod()}replace ${LIBRARY} => ${LIBRARY} v0.19.0\n` }, BUMP);
    expect(changed['go.mod']).toBe(`${goMod('v0.20.4')}replace ${LIBRARY} => ${LIBRARY} v0.20.4\n`);
  });

  test('says what it leaves to the user', async () => {
    const fork = `replace ${LIBRARY} => x.io/controller-runtime v0.19.0\n`;
    const { changed, bumps } = await fix({ 'go.mod': old + fork, 'vendor/modules.txt': '' }, BUMP);
    expect(changed['go.mod']).toContain(fork);
    expect(bumps[0]!.notes).toEqual([
      expect.stringContaining('x.io/controller-runtime'),
      expect.stringContaining('Go 1.23.0'),
    ]);
    expect(bumps[0]!.commands.map(({ line }) => line)).toEqual([
      `go get ${LIBRARY}@v0.20.4`,
      'go mod tidy',
      'go mod vendor',
    ]);
  });

  test('leaves a newer module alone', async () => {
    expect((await fix({ 'go.mod': goMod('v0.22.0') }, BUMP)).changed).toEqual({});
  });
});
