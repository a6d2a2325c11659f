import { describe, expect, test } from 'vitest';
import { loadFixtures, type Fixture } from '../../support/fixtures';
import { fix, sourceCatalog, type Files } from '../../support/memory';
import { temporaryFolder } from '../../support/temporary';
import { judge, yamlRulesUpTo } from './judge';

const upgradeOf = ({ upgrade }: Fixture) => sourceCatalog().upgrade(upgrade)!;
// Go code that imports an operator's API has nothing to render.
const fixtures = loadFixtures().filter(
  (fixture) => upgradeOf(fixture).dependency.ecosystem === 'kubernetes' && !('go.mod' in fixture.input),
);

function judgeFiles(before: Files, after: Files, rules = yamlRulesUpTo('2.4.0'), reported: string[] = []) {
  return judge({ before: temporaryFolder(before), after: temporaryFolder(after), rules, reported });
}

describe('the safe fixes of a fixture leave what Kustomize and Helm render, apart from the intended edits', () => {
  const fixing = new Set<string>();
  const judged = new Set<string>();

  test.each(fixtures.map((fixture) => [`${fixture.upgrade}/${fixture.name}`, fixture] as const))(
    '%s',
    async (_, fixture) => {
      const { dependency, target } = upgradeOf(fixture);
      const rules = yamlRulesUpTo(fixture.options.to?.[dependency.id] ?? target, dependency.id);
      const result = await fix(fixture.input, { ...fixture.options, review: false });
      for (const { finding } of result.applied) fixing.add(finding!.rule.id);

      const verdict = judgeFiles(
        fixture.input,
        result.files,
        rules,
        result.findings.map(({ file }) => file),
      );
      expect(verdict.differences).toEqual([]);
      expect(verdict.unjudged, verdict.refused.join('\n')).toEqual([]);
      for (const id of verdict.rules) judged.add(id);
    },
  );

  test('that covers every rule with a safe fix, unless its page says why it cannot be', () => {
    expect(fixing.size).toBeGreaterThan(100);
    expect([...fixing].filter((id) => !judged.has(id) && !sourceCatalog().rule(id)!.notJudged)).toEqual([]);
  });
});

describe('the judge catches a fix that', () => {
  const inputOf = (name: string) => fixtures.find((fixture) => `${fixture.upgrade}/${fixture.name}` === name)!.input;

  test.each([
    [
      'leaves a target behind',
      'aso-2.4.0/kustomize-selectors',
      'target-without-group/db.yaml',
      'v1beta',
      'v1api',
      /-.*detach-on-delete/,
    ],
    [
      'leaves a patch behind',
      'aso-2.4.0/kustomize-selectors',
      'patch-files/db.yaml',
      'v1beta',
      'v1api',
      /no longer renders/,
    ],
    [
      'leaves a Flux patch behind',
      'aso-2.4.0/gitops-selectors',
      'apps/shop/db.yaml',
      'v1beta',
      'v1api',
      /-.*detach-on-delete/,
    ],
    [
      'leaves a guard behind',
      'aso-2.4.0/helm-guards',
      'guard/templates/rg.yaml',
      /(?<=apiVersion: .*)v1beta/,
      'v1api',
      /on the new release/,
    ],
    [
      'names another date',
      'aso-2.4.0/api-versions',
      'storage.yaml',
      'v1beta20210401',
      'v1api20230101',
      /\+.*v1api20230101/,
    ],
    ['deletes a field that stays', 'aso-2.4.0/api-versions', 'storage.yaml', '  kind: StorageV2\n', '', /-.*StorageV2/],
    [
      'changes an arm that the values do not take',
      'aso-2.0.0-beta.4/helm',
      'templates/database.yaml',
      'Minutes: 60',
      'Minutes: 6',
      /restore=true/,
    ],
  ])('%s', (_, name, file, from, to, complaint) => {
    const input = inputOf(name);
    const { differences } = judgeFiles(input, { ...input, [file]: input[file]!.replace(from, to) });
    expect(differences.join('\n')).toMatch(complaint);
  });
});
