import { expect, test } from 'vitest';
import { breakwater, checkJson } from '../../support/command';
import { loadFixtures } from '../../support/fixtures';
import { readFolder, writeFolder } from '../../support/folders';
import { temporaryFolder } from '../../support/temporary';
import { terraform, unformatted, validate } from './tool';

const google = (version: string) => ({ name: 'google', version });

test('one `fix --to google=7 --bump` takes a 4.x module to one that validates on 7.0.0', async () => {
  const { input } = loadFixtures('google-7').find(({ name }) => name === 'from-4')!;
  expect(await validate({ input }, google('4.84.0'))).toEqual([]);
  expect(await validate({ input }, google('7.0.0'))).not.toEqual([]);

  const folder = temporaryFolder(input);
  const { status, stderr } = breakwater(folder, 'fix --to google=7 --bump --fail-on breaks');
  expect(status, stderr).toBe(0);
  const fixed = readFolder(folder);
  expect(fixed['versions.tf']).toContain('"~> 7.45"');
  expect(await validate({ fixed }, google('7.0.0'))).toEqual([]);
  expect(await unformatted(fixed)).toEqual([]);
  expect(checkJson(folder)).toMatchObject({ status: 0, findings: [] });
});

const CERTIFICATE = `terraform {
  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = "~> 3.1"
    }
  }
}

resource "tls_private_key" "root" {
  algorithm = "ECDSA"
}

resource "tls_self_signed_cert" "root" {
  key_algorithm         = "ECDSA"
  private_key_pem       = tls_private_key.root.private_key_pem
  validity_period_hours = 24
  allowed_uses          = ["cert_signing"]

  subject {
    common_name = "example.com"
  }
}
`;

test('a pack derived for the TLS provider finds and fixes what its version 4 rejects', async () => {
  const [old, now] = [
    { name: 'tls', version: '3.1.0' },
    { name: 'tls', version: '4.0.4' },
  ] as const;
  const schema = (provider: typeof old | typeof now) =>
    terraform({ 'main.tf': 'provider "tls" {}\n' }, [['providers', 'schema', '-json']], provider);
  const sample = { 'main.tf': CERTIFICATE };
  const folder = temporaryFolder({ ...sample, 'old.json': await schema(old), 'new.json': await schema(now) });
  expect(checkJson(folder).findings).toEqual([]);

  const derived = breakwater(folder, 'derive --id tls-4 --from old.json --to new.json --out packs/tls-4');
  expect(derived.status, derived.stderr).toBe(0);
  writeFolder(folder, { 'breakwater.yaml': 'packs: [packs/tls-4]\n' });

  expect(await validate({ sample }, old)).toEqual([]);
  expect(await validate({ sample }, now)).toMatchObject([{ line: 15 }]);
  expect(checkJson(folder).findings).toMatchObject([
    { rule: 'tls-4/self-signed-cert-key-algorithm-output-only', impact: 'breaks', line: 15 },
  ]);

  expect(breakwater(folder, 'fix --upgrade tls-4 --bump --review').status).toBe(0);
  const fixed = { 'main.tf': readFolder(folder)['main.tf']! };
  expect(fixed['main.tf']).toContain('"~> 4.0"');
  expect(await validate({ fixed }, now)).toEqual([]);
});
