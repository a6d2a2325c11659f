import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { breakwater, commitAll } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { aso, CLUSTER, NAT, oldSecret, scaleSet, versions } from './samples';

const LIMIT = 65_536;
const resource = (type: string) => `resource "${type}" "this" {\n  name = "a"\n}\n`;
const NETWORK = resource('google_compute_network');
const CALL = 'module "shared" {\n  source = "../shared"\n}\n';

const plan = (files: Record<string, string>, args = '') => breakwater(temporaryFolder(files), `plan ${args}`).stdout;
const checks = (text: string) => [...text.matchAll(/^- \[ \] \*\*(.*?)\.\*\*/gm)].map(([, title]) => title);
const many = (amount: number, file: (index: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: amount }, (_, index) => file(index)));

describe('what it lists', () => {
  const networks = many(3, (index) => [`${'abc'[index]}/main.tf`, versions('>= 3.50') + NETWORK]);

  test('clean roots share one line, and only the checks for everyone are left', () => {
    const text = plan(networks, '--to google=6');
    expect(text.split('\n').filter((line) => line.includes('`b`'))).toEqual([
      '- Google provider, nothing to fix (3): `a`, `b`, `c`',
    ]);
    expect(text).not.toMatch(/dashboard|taint|Pub\/Sub|### Root/i);
    expect(checks(text)).toContain('Keep a way back');
  });

  test('a check needs its whole name in a root that has the upgrade before it', () => {
    const topic = resource('google_pubsub_topic');
    const lists = (text: string) => plan({ ...networks, 'd/main.tf': text }, '--to google=6').includes('Topic schemas');
    expect(lists(versions('5.45.0') + topic)).toBe(true);
    expect(lists(versions('6.1.0') + topic)).toBe(false);
    expect(lists(versions('5.45.0') + resource('google_pubsub_topic_iam_member'))).toBe(false);
  });

  test('a check for a Go library finds its name in the source', () => {
    const module = { 'go.mod': 'module a\n\ngo 1.20\n\nrequire sigs.k8s.io/controller-runtime v0.18.0\n' };
    const source = 'package a\n\nvar queue = workqueue.New()\n';
    const listed = (files: Record<string, string>) => checks(plan(files, '--to controller-runtime=0.19')).length;
    expect(listed({ ...module, 'a.go': source })).toBe(listed(module) + 1);
  });

  test('an item of a later release is listed for the roots that cross that release, until it is undone', () => {
    const pack = [
      'format: 2',
      'id: boats-2',
      'dependency: { id: boats, title: Boats, ecosystem: terraform, sources: [acme/boats] }',
      "version: '2.0.0'",
      "target: '2.9.0'",
      'manual:',
      '  - { title: First, text: Check. }',
      "  - { title: Fourth, text: Check., since: '2.4.0' }",
      "  - { title: Passing, text: Check., since: '2.5.0', until: '2.7.0' }",
      "  - { title: Absent, text: Check., since: '2.8.0', ifPresent: boats_mast }",
    ];
    const pin = (version: string) =>
      `terraform {\n  required_providers {\n    boats = { source = "acme/boats", version = "${version}" }\n  }\n}\n`;
    const files = (version: string) => ({
      'breakwater.yaml': 'packs: [boats]\n',
      'boats/pack.yaml': pack.join('\n'),
      'main.tf': pin(version),
    });
    expect(checks(plan(files('1.0.0'), '--to boats=2'))).toEqual(['First', 'Fourth']);
    expect(checks(plan(files('1.0.0'), '--to boats=2.3'))).toEqual(['First']);
    expect(checks(plan(files('2.3.0'), '--to boats=2.6'))).toEqual(['Fourth', 'Passing']);
    expect(plan(files('2.7.0'), '--to boats=2')).toContain('It found no upgrade to plan');

    const folder = temporaryFolder(files('2.4.0'));
    commitAll(folder);
    writeFileSync(join(folder, 'main.tf'), pin('2.5.0'));
    expect(checks(breakwater(folder, 'plan --since HEAD').stdout)).toEqual(['Passing']);
  });

  test('a shared module’s findings and checks come once, under the roots that share it', () => {
    const root = versions('4.84.0') + CALL;
    const text = plan({ 'dev/main.tf': root + NAT, 'prod/main.tf': root, 'shared/main.tf': oldSecret() + CLUSTER });
    expect(text).toMatch(/### Root `dev`[^]*nat-eim[^]*### Shared by 2 roots: `dev`, `prod`[^]*secret-automatic/);
    expect(text.match(/secret-automatic/g)).toHaveLength(1);
    expect(checks(text)).toContain('Taints that the server added');
    expect(text).not.toContain('Roots without findings');
  });

  test('what blocks the upgrade comes before the steps, and its root is not called clean', () => {
    const text = plan({
      'main.tf': `${versions('>= 5.0')}module "app" {\n  source  = "acme/app/google"\n  version = "1.0.0"\n}\n`,
      '.terraform/modules/modules.json': JSON.stringify({
        Modules: [
          {
            Key: 'app',
            Source: 'registry.terraform.io/acme/app/google',
            Version: '1.0.0',
            Dir: '.terraform/modules/app',
          },
        ],
      }),
      '.terraform/modules/app/main.tf': versions('< 6') + resource('google_pubsub_topic'),
    });
    expect(text).toMatch(
      /## In the way of the upgrade\n\n- .*upgrade-blocked[^]*At `main\.tf:\d+`[^]*## Google provider 6/,
    );
    expect(text).not.toContain('Roots without findings');
    expect(checks(text)).toContain('Topic schemas that are not in the configuration');
  });

  test('a root with something unchecked or skipped is not called clean', () => {
    const text = plan({
      'a/main.tf': versions('4.84.0') + NETWORK,
      'old/main.tf': versions('3.90.0') + NETWORK,
      'typo/main.tf': versions('4.84.0') + NETWORK,
      'typo/secret.tf': oldSecret().replace('automatic = true', 'auto { # automatic'),
    });
    expect(text).toContain('nothing to fix (1): `a`');
    expect(text).toContain('not fully checked (2): `old`, `typo`');
    expect(text).toMatch(/## Not checked\n\n.*\n\n- 1 step outside the packs/);
  });
});

describe('a bump across several steps', () => {
  const operator = {
    'go.mod': 'module example.com/op\n\ngo 1.22.0\n\nrequire sigs.k8s.io/controller-runtime v0.18.7\n',
    'main.go': 'package main\n\nimport ctrl "sigs.k8s.io/controller-runtime"\n\nvar _ ctrl.Manager\n',
  };

  test('has the findings of each in its plan', () => {
    const text = plan({ 'main.tf': versions('4.84.0') + oldSecret() }, '--upgrade google-6');
    expect(text).toMatch(/\(`google-5`\)[^]*secret-automatic[^]*\(`google-6`\)/);
  });

  test.each([true, false])('ends with the number of checks in the plan that it names; with git: %s', (withGit) => {
    const root = temporaryFolder(operator);
    if (withGit) commitAll(root);
    const planned = checks(breakwater(root, 'plan --upgrade controller-runtime-0.20').stdout);
    expect(planned).toEqual(expect.arrayContaining(['Controllers that one process builds again', 'Go versions in CI']));

    const { stdout } = breakwater(root, 'fix --upgrade controller-runtime-0.20 --bump');
    const [, amount, args = ''] = /(\d+) items to check by hand.*: breakwater (plan .*)\n$/.exec(stdout) ?? [];
    expect(Number(amount)).toBe(planned.length);
    expect(checks(breakwater(root, args).stdout)).toEqual(planned);
  });
});

describe('its size', () => {
  test('many roots are summed up by rule, and the command that it names shows each', () => {
    const root = temporaryFolder(
      many(150, (index) => [`root-${index}/main.tf`, versions('4.84.0') + oldSecret() + NAT]),
    );
    const text = breakwater(root, 'plan --to google=5').stdout;
    expect(text.length).toBeLessThanOrEqual(LIMIT);
    expect(text).toMatch(/secret-automatic`\) \| breaks \| 150 \|/);
    expect(checks(text)).toContain('Keep a way back');

    const [, args = ''] = /was cut.*the findings of each root.*run `breakwater (.*)`/.exec(text) ?? [];
    const full = breakwater(root, args).stdout;
    expect(full.match(/^### Root /gm)).toHaveLength(150);
    expect(full).not.toContain('was cut');
  });

  test.each([
    [10, 10],
    [60, 0],
  ])('a runbook is whole or absent: of %i objects, it deletes %i', (objects, deletions) => {
    const text = plan({
      ...aso('2.0.0-beta.3'),
      ...many(objects, (index) => [`${index}.yaml`, scaleSet(`pool-${index}`)]),
    });
    expect(text.length).toBeLessThanOrEqual(LIMIT);
    expect(text.match(/kubectl delete/g) ?? []).toHaveLength(deletions);
    expect(text.includes('kubectl')).toBe(deletions > 0);
    expect(text.includes('has a runbook, which does not fit here')).toBe(deletions === 0);
    expect(text).toContain('Save and delete the objects');
  });
});
