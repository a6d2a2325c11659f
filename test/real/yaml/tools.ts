import { spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { condaTool } from '../../support/tools';

const PACKAGES = {
  kubectl: ['kubernetes', ['kubernetes-server', 'kubernetes-client', 'etcd']],
  helm: ['helm', ['kubernetes-helm']],
  sops: ['sops', ['go-sops', 'age']],
  'age-keygen': ['sops', ['go-sops', 'age']],
} as const;

/** Runs a real tool without any cluster, and throws its complaint if it fails. */
export function run(tool: keyof typeof PACKAGES, args: string[], env: NodeJS.ProcessEnv = {}): string {
  const [name, specs] = PACKAGES[tool];
  const { status, stdout, stderr, error } = spawnSync(join(condaTool(name, [...specs]), 'bin', tool), args, {
    env: { ...process.env, KUBECONFIG: devNull, SOPS_DISABLE_VERSION_CHECK: '1', ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  if (status !== 0) throw new ToolRefusal(stderr.replace(/^# Warning.*\n/gm, '').trim());
  return stdout;
}

/** The tool ran, and did not accept its input. */
export class ToolRefusal extends Error {}
