import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { readFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';

/** npm passes its own settings on to scripts, and they would point a nested npm back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/.test(name)),
);
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function installAndUse(specifier: string, { global = false } = {}) {
  const home = temporaryFolder({ 'package.json': '{}' });
  npm(home, 'install', '--prefer-offline', ...(global ? ['--global', '--prefix', home] : []), specifier);
  const work = temporaryFolder();
  cpSync(join(ROOT, 'examples'), work, { recursive: true });
  const run = (...args: string[]) =>
    spawnSync(join(home, global ? 'bin' : 'node_modules/.bin', 'breakwater'), args, { cwd: work, encoding: 'utf8' });
  const upgrades = () =>
    new Set(
      JSON.parse(run('check', '--format', 'json').stdout).findings.map(({ upgrade }: { upgrade: string }) => upgrade),
    );

  expect([...upgrades()]).toEqual(expect.arrayContaining(['aso-2.0.0-beta.4', 'controller-runtime-0.20', 'google-5']));
  writeFileSync(join(work, 'breakwater.yaml'), 'versions: { aso: 2.0.0-beta.4 }\n');
  expect(run('fix').stdout).toMatch(/^Fixed \d+ findings/m);
  const fixed = Object.values(readFolder(work)).join('\n');
  for (const part of ['auto {}', 'WithValidator(', 'storageQueue:']) expect(fixed).toContain(part);
  expect(run('explain', 'google-5/secret-automatic').stdout).toMatch(/^> /m);
}

test('the command works outside the checkout, installed from npm pack', () => {
  const folder = temporaryFolder();
  // The suite has just built, and another build would replace dist under the other tests.
  npm(ROOT, 'pack', '--ignore-scripts', '--pack-destination', folder);
  installAndUse(join(folder, readdirSync(folder)[0]!), { global: true });
});

test('and installed from a git URL, which builds the last commit', () => {
  installAndUse(`git+${pathToFileURL(ROOT).href}`);
});
