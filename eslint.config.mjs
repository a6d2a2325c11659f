import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layer = (...names) => ({
  regex: `^\\.\\.?/(.*/)?(${names.join('|')})(/|$)`,
  message: 'This layer may not depend on that one. See docs/architecture.md.',
});
const editor = { regex: '^vscode', message: 'Only the client and server/src/lsp speak to the editor.' };
const system = {
  regex: '^(node:)?(fs|child_process|net|http|https|os)(/|$)',
  message: 'Read files through the project. Only server/src/workspace touches the machine.',
};
const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

export default defineConfig(
  { ignores: ['dist', 'test/fixtures', '.vscode-test', 'test-results'] },
  js.configs.recommended,
  {
    files: ['{client,server,rules,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['test/**/*.ts', '*.mts'], extends: [tseslint.configs.recommended] },

  forbid(['server/src/engine/**'], layer('languages', 'report', 'workspace', 'lsp', 'cli', 'client'), editor, system),
  forbid(['server/src/languages/**', 'rules/**'], layer('report', 'workspace', 'lsp', 'cli', 'client'), editor, system),
  forbid(['server/src/report/**'], layer('languages', 'workspace', 'lsp', 'cli', 'client'), editor, system),
  forbid(['server/src/workspace/**'], layer('report', 'lsp', 'cli', 'client'), editor),
  forbid(['server/src/cli/**'], layer('client'), editor),
  forbid(['server/src/lsp/**'], layer('cli', 'client')),
  forbid(['client/**'], layer('engine', 'languages', 'report', 'workspace', 'lsp', 'cli', 'rules')),
);
