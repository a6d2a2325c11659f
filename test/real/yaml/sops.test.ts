import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakwater } from '../../support/command';
import { temporaryFolder } from '../../support/temporary';
import { run } from './tools';

const GROUP = `apiVersion: resources.azure.com/v1beta20200601
kind: ResourceGroup
metadata:
  name: shop
spec:
  location: uksouth
  tags:
    costCentre: x1
`;

test.each(['yaml', 'json'])('a %s file that sops has encrypted is reported, and still decrypts after a fix', (type) => {
  const keys = temporaryFolder({ 'plain.yaml': GROUP });
  const env = { SOPS_AGE_KEY_FILE: join(keys, 'key') };
  run('age-keygen', ['-o', env.SOPS_AGE_KEY_FILE]);
  const recipient = run('age-keygen', ['-y', env.SOPS_AGE_KEY_FILE]).trim();
  const flags = ['--age', recipient, '--encrypted-regex', '^tags$', '--output-type', type];
  const encrypted = run('sops', ['--encrypt', ...flags, join(keys, 'plain.yaml')]);
  const cwd = temporaryFolder({ [`group.${type}`]: encrypted, 'breakwater.yaml': 'versions: { aso: 2.3.0 }\n' });
  const file = join(cwd, `group.${type}`);

  const { status, stdout } = breakwater(cwd, 'fix --to aso=2.4.0 --bump --review');
  expect(stdout).toContain('aso-2.4.0/beta-api-version');
  expect(status).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe(encrypted);
  expect(run('sops', ['--decrypt', file], env)).toContain('x1');

  // This is what the fix would have done.
  writeFileSync(file, encrypted.replace('v1beta2', 'v1api2'));
  expect(() => run('sops', ['--decrypt', file], env)).toThrow('MAC mismatch');
});
