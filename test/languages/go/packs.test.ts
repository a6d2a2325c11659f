import { describe, expect, test } from 'vitest';
import { breakwater, checkJson } from '../../support/command';
import { readFolder } from '../../support/folders';
import { temporaryFolder } from '../../support/temporary';

const PACK = `format: 1
id: boats-2
dependency: { id: boats, title: Boats, ecosystem: go, sources: [example.com/boats] }
version: '2.0.0'
guide: { title: Boats 2 }
rules:
  - name: launch
    kind: usage-changed
    keys: [Launch]
    imports: { hull: ~/hull }
    cases: [{ match: 'hull.Launch($boat)', replace: 'hull.Launch($boat, true)' }]
    message: It takes a bool.
  - name: oars
    language: shell
    kind: flag-removed
    program: boatctl
    variables: [BOATCTL]
    flag: --oars
    harmless: ['0']
    message: The flag is gone.
`;

const repository = (files: Record<string, string>) =>
  temporaryFolder({
    'breakwater.yaml': 'packs: [pack]\n',
    'pack/pack.yaml': PACK,
    'go.mod': 'module example.com/harbour\n\nrequire example.com/boats v1.4.0\n',
    ...files,
  });

test("a user's pack finds and fixes the breaks of another library", () => {
  const source = 'package a\n\nimport h "example.com/boats/hull"\n\nvar _ = h.Launch(nil)\n';
  const folder = repository({ 'a.go': source });
  expect(breakwater(folder, 'fix --upgrade boats-2 --bump').status).toBe(0);
  expect(readFolder(folder)).toMatchObject({
    'a.go': source.replace('(nil)', '(nil, true)'),
    'go.mod': 'module example.com/harbour\n\nrequire example.com/boats v2.0.0\n',
  });
});

describe('a removed flag', () => {
  test('is deleted where it did nothing, however the command is written', () => {
    const cases = {
      'a.sh': ['boatctl row --oars=0 --far\n', 'boatctl row --far\n'],
      'b.sh': ['x="$(./bin/boatctl row --oars=0)"\n', 'x="$(./bin/boatctl row)"\n'],
      'c.sh': ['boatctl row \\\n  --oars=0 \\\n  --far\n', 'boatctl row \\\n  --far\n'],
      'd.sh': ['"${BOATCTL}" row "--oars=0" # far\n', '"${BOATCTL}" row # far\n'],
      Makefile: ['TOOL = boatctl\nrow:\n\t@$(TOOL) --oars=0 row\n', 'TOOL = boatctl\nrow:\n\t@$(TOOL) row\n'],
      Dockerfile: ['RUN ["boatctl", "--oars=0", "row"]\n', 'RUN ["boatctl", "row"]\n'],
    };
    const side = (index: number) =>
      Object.fromEntries(Object.entries(cases).map(([name, texts]) => [name, texts[index]!]));
    const folder = repository(side(0));
    expect(breakwater(folder, 'fix').status).toBe(0);
    expect(readFolder(folder)).toMatchObject(side(1));
  });

  test('is reported only in commands of that program', () => {
    const script = '# boatctl --oars=2\necho boatctl --oars=2\ncanoe --oars=2\nboatctl --oars-up\nboatctl --oars=2\n';
    expect(checkJson(repository({ 'a.sh': script })).findings).toMatchObject([{ line: 5, fixes: [] }]);
  });
});
