import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/build/packs';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['server/src/engine/text/spans.ts', './edits', 'breakwater/no-import-cycle'],
  ['server/src/engine/text/spans.ts', 'node:fs', 'no-restricted-imports'],
  ['server/src/workspace/read.ts', 'node:path', 'no-restricted-imports'],
  ['server/src/languages/assets.ts', '../ecosystems/kubernetes/range', 'no-restricted-imports'],
  ['rules/aso/shared/runbook.ts', '../../../server/src/languages/yaml/language', 'no-restricted-imports'],
  ['rules/aso/shared/runbook.ts', '../../../server/src/engine/model/rule', 'no-restricted-imports'],
])('ESLint keeps %s from importing %s', async (file, imported, rule) => {
  const filePath = join(ROOT, file);
  const [{ messages }] = await eslint.lintText(
    `import type {} from '${imported}';\n${readFileSync(filePath, 'utf8')}`,
    { filePath },
  );
  expect(messages.map(({ ruleId, line }) => [ruleId, line])).toEqual([[rule, 1]]);
});
