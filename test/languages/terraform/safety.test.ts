import { expect, test } from 'vitest';
import { check } from '../../support/memory';
import { versions } from './samples';

/** What `terraform validate` cannot judge: whether a fix that validates also leaves the infrastructure as it is. */

async function firstFix(constraint: string, rule: string, text: string) {
  const { findings } = await check({ 'versions.tf': versions(constraint), 'main.tf': text });
  return findings.find(({ name }) => name === rule)?.fixes[0];
}

const database = (lines: string) => `resource "google_sql_database_instance" "main" {
  database_version = "POSTGRES_15"

  settings {
    ip_configuration {
      ${lines}
    }
  }
}
`;

test.each([
  ['~> 5.45', true],
  ['~> 6.0', false],
])('under `%s`, replacing `require_ssl` needs the bump: %s', async (constraint, needsBump) => {
  const text = database('require_ssl = true');
  expect(await firstFix(constraint, 'sql-require-ssl', text)).toMatchObject({ safety: 'safe', needsBump });
});

test.each([
  ['"ENCRYPTED_ONLY"', 'safe'],
  ['var.mode', 'review'],
  ['null', 'review'],
])('deleting `require_ssl` beside `ssl_mode = %s` is %s', async (mode, safety) => {
  const text = database(`require_ssl = true\nssl_mode = ${mode}`);
  expect(await firstFix('~> 5.45', 'sql-require-ssl', text)).toMatchObject({ safety });
});

test("a cluster's own node pool never gets an accelerator block that asks for none", async () => {
  const text =
    'resource "google_container_cluster" "main" {\nnode_pool {\nnode_config {\nguest_accelerator = []\n}\n}\n}\n';
  expect(await firstFix('~> 5.45', 'cluster-pool-accelerator-argument', text)).toMatchObject({
    title: 'Remove `guest_accelerator`',
  });
});
