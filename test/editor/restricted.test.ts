import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { expect, onTestFinished, test } from 'vitest';
import { commitAll } from '../lsp/client';
import { NAT, SECRET, versions } from '../lsp/samples';
import { writeFolder } from '../support/folders';
import { temporaryFolder } from '../support/temporary';
import { packagedExtension, startCodeServer } from './code-server';
import { eventually, Workbench } from './workbench';

/** Claims `.tf` files for its own language, as HashiCorp's extension does. */
async function languageExtension(): Promise<string> {
  const manifest = {
    name: 'hcl',
    publisher: 'example',
    version: '1.0.0',
    engines: { vscode: '^1.91.0' },
    files: ['package.json'],
    contributes: { languages: [{ id: 'terraform', aliases: ['Terraform'], extensions: ['.tf'] }] },
  };
  const cwd = temporaryFolder({ 'package.json': JSON.stringify(manifest) });
  const packagePath = join(temporaryFolder(), 'hcl.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}

test('in Restricted Mode and beside a Terraform extension it fixes, and compares with HEAD once trusted', async () => {
  const server = await startCodeServer({
    extensions: [packagedExtension(), await languageExtension()],
    restricted: true,
    settings: { 'workbench.colorTheme': 'Default Dark Modern' },
  });
  onTestFinished(() => server.stop());
  const folder = temporaryFolder({ 'versions.tf': versions('~> 4.84'), 'main.tf': SECRET + NAT });
  commitAll(folder);
  writeFolder(folder, { 'versions.tf': versions('~> 5.45') });

  const bench = await Workbench.open(server, folder, 'main.tf');
  const silent = bench.page.locator('.squiggly-info');
  await bench.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await bench.page.locator('.statusbar-item', { hasText: 'Terraform' }).waitFor();
  await bench.squiggles.first().waitFor();
  expect(await silent.count()).toBe(0);
  await bench.goTo(SECRET, 'automatic');
  await bench.quickFix();
  await eventually(() => bench.editorText()).toContain('auto {}');

  await bench.palette('Workspaces: Manage Workspace Trust');
  await bench.page
    .locator('.workspace-trust-editor .monaco-button', { hasText: /^Trust/ })
    .first()
    .click();
  await silent.first().waitFor();
});
