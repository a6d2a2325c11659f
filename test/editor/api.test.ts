import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { shippedGuide } from '../lsp/guide-words';
import { temporaryFolder } from '../support/temporary';
import { CASES, FILES } from './api-workspace';
import { ROOT, startCodeServer, USER_SETTINGS } from './code-server';

type Launcher = (suite: string, workspace: string, env: Record<string, string>) => Promise<void>;

const LAUNCHERS: Record<string, Launcher> = {
  async 'code-server'(suite, workspace, env) {
    const server = await startCodeServer({ env });
    onTestFinished(() => server.stop());
    const status = await new Promise((resolve, reject) => {
      const payload = { extensionDevelopmentPath: ROOT, extensionTestsPath: suite };
      server
        .open(workspace, payload, async (page) => {
          await page.exposeFunction('codeAutomationExit', resolve);
          await page.exposeFunction('codeAutomationLog', () => undefined);
        })
        .catch(reject);
    });
    expect(status).toBe(0);
  },

  /** Downloads VS Code, unless `VSCODE_PATH` names one. */
  async vscode(suite, workspace, env) {
    const profile = temporaryFolder({ 'User/settings.json': JSON.stringify(USER_SETTINGS) });
    await runTests({
      vscodeExecutablePath: process.env.VSCODE_PATH,
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: suite,
      extensionTestsEnv: env,
      launchArgs: [workspace, '--disable-extensions', `--user-data-dir=${profile}`],
    });
  },
};

const name = process.env.BREAKWATER_EDITOR ?? 'code-server';

test(`the API suite passes in ${name}`, async () => {
  const launch = LAUNCHERS[name];
  if (!launch) throw new Error(`BREAKWATER_EDITOR must be ${Object.keys(LAUNCHERS).join(' or ')}.`);
  const guides = Object.fromEntries(CASES.map(({ upgrade }) => [upgrade, shippedGuide(upgrade)]));
  const scratch = temporaryFolder({ 'guides.json': JSON.stringify(guides) });
  const [suite, results] = [join(scratch, 'suite.js'), join(scratch, 'results.json')];
  await build({
    entryPoints: [join(__dirname, 'api-suite.ts')],
    outfile: suite,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });

  await launch(suite, temporaryFolder(FILES), { SUITE_RESULTS: results, SUITE_GUIDES: join(scratch, 'guides.json') });
  const outcomes = Object.entries(JSON.parse(readFileSync(results, 'utf8')));
  expect(outcomes.filter(([, outcome]) => outcome !== 'passed')).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(CASES.length);
});
