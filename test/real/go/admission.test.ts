import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { ROOT } from '../../../scripts/build/packs';
import { breakwater } from '../../support/command';
import { readFolder } from '../../support/folders';
import { temporaryFolder } from '../../support/temporary';
import { ApiServer, type Crd, type Manifest } from '../api-server';
import { build, unformatted } from './tool';

interface WebhookConfiguration extends Manifest {
  webhooks: { clientConfig: { service: { path: string } } }[];
}

const OPERATOR = readFolder(join(ROOT, 'examples/operator'));
const CACHES = '/apis/shop.example.com/v1/namespaces/default/caches';
const PATIENCE = { timeout: 120_000, interval: 300 };

/** What the operator on v0.19.7 makes of each request: the spec that is stored, or why it is refused. */
const ANSWERS = {
  'create an empty one': { engine: 'redis', replicas: 1 },
  'create one with a zero value and an unknown field': { engine: 'memcached', replicas: 2 },
  'create one with a bad engine': 'spec.engine must be redis or memcached',
  'add replicas': { engine: 'redis', replicas: 3 },
  'take replicas away': 'spec.replicas cannot shrink',
  'change the engine': 'spec.engine cannot be changed',
  'delete a protected one': 'the cache is protected',
  'delete another': 'deleted',
};

let cluster: ApiServer;
beforeAll(async () => {
  cluster = await ApiServer.start([parse(OPERATOR['config/crd.yaml']!) as Crd]);
});
afterAll(() => cluster?.stop());

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

/** Builds and starts an operator, and points the cluster's webhooks at it until the test ends. */
async function deploy(folder: string): Promise<void> {
  const program = await build(folder);
  const port = await freePort();
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=operator';
  execFileSync('openssl', [...certificate.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const flags = ['--webhook-host=127.0.0.1', `--webhook-port=${port}`, `--cert-dir=${folder}`];
  const operator = spawn(program, flags, { env: cluster.env, stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => void operator.kill('SIGKILL'));
  let log = '';
  operator.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  await vi.waitFor(() => expect(log).toContain('Serving webhook server'), PATIENCE);

  const caBundle = readFileSync(join(folder, 'tls.crt'), 'base64');
  for (const document of parseAllDocuments(OPERATOR['config/webhooks.yaml']!)) {
    const configuration = document.toJS() as WebhookConfiguration;
    const path = `/apis/${configuration.apiVersion}/${configuration.kind.toLowerCase()}s`;
    const webhooks = configuration.webhooks.map((webhook) => ({
      ...webhook,
      clientConfig: { caBundle, url: `https://127.0.0.1:${port}${webhook.clientConfig.service.path}` },
    }));
    expect(await cluster.send('POST', path, { ...configuration, webhooks })).toMatchObject({ status: 201 });
    onTestFinished(async () => void (await cluster.send('DELETE', `${path}/${configuration.metadata.name}`)));
  }
  // The API server takes up the two configurations a moment later.
  await vi.waitFor(async () => {
    const probe = await cluster.send('POST', `${CACHES}?dryRun=All`, cache('probe', { engine: 'none' }));
    expect(probe.text).toContain('denied the request');
    expect((await cluster.send('POST', `${CACHES}?dryRun=All`, cache('probe', {}))).status).toBe(201);
  }, PATIENCE);
}

function cache(name: string, spec: object): Manifest {
  return { apiVersion: 'shop.example.com/v1', kind: 'Cache', metadata: { name }, spec };
}

async function answer(method: string, path: string, body?: Manifest): Promise<unknown> {
  const { status, text } = await cluster.send(method, path, body);
  const { spec, message } = JSON.parse(text) as { spec?: object; message: string };
  if (status >= 300) return message.replace(/^admission webhook \S+ denied the request: /, '');
  return method === 'DELETE' ? 'deleted' : spec;
}

async function answers(prefix: string): Promise<Record<keyof typeof ANSWERS, unknown>> {
  const create = (name: string, spec: object) => answer('POST', CACHES, cache(`${prefix}-${name}`, spec));
  const remove = (name: string) => answer('DELETE', `${CACHES}/${prefix}-${name}`);
  const update = async (spec: object) => {
    const path = `${CACHES}/${prefix}-plain`;
    return answer('PUT', path, { ...(JSON.parse((await cluster.send('GET', path)).text) as Manifest), spec });
  };
  await create('protected', { protected: true });
  return {
    'create an empty one': await create('plain', {}),
    'create one with a zero value and an unknown field': await create('pruned', {
      engine: 'memcached',
      replicas: 2,
      protected: false,
      tier: 'gold',
    }),
    'create one with a bad engine': await create('bad', { engine: 'sqlite' }),
    'add replicas': await update({ replicas: 3 }),
    'take replicas away': await update({ replicas: 2 }),
    'change the engine': await update({ engine: 'memcached', replicas: 3 }),
    'delete a protected one': await remove('protected'),
    'delete another': await remove('plain'),
  };
}

test.each([
  { name: 'original', release: 'v0.19.7', command: undefined },
  { name: 'prepared', release: 'v0.19.7', command: 'fix' },
  { name: 'upgraded', release: 'v0.20.4', command: 'fix --upgrade controller-runtime-0.20 --bump' },
  { name: 'newest', release: 'v0.25.3', command: 'fix --to controller-runtime=0.25 --bump' },
])('the $name operator on $release defaults and rejects the same objects', async ({ name, release, command }) => {
  const folder = temporaryFolder(OPERATOR);
  if (command) {
    // Without the bump, the findings in go.mod are left.
    expect(breakwater(folder, command).status).toBe(command.includes('--bump') ? 0 : 1);
    expect(readFolder(folder)['api/v1/cache_webhook.go']).toContain('cacheAdmission{}');
  }
  expect(await unformatted(folder)).toEqual([]);
  await deploy(folder);
  expect(readFileSync(join(folder, 'go.mod'), 'utf8')).toContain(`controller-runtime ${release}`);
  expect(await answers(name)).toEqual(ANSWERS);
});
