import { spawnSync } from 'node:child_process';
import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/build/packs';
import { breakwater, COMMAND } from '../support/command';
import { temporaryFolder } from '../support/temporary';
import { condaTool } from '../support/tools';

const UPGRADE = 'fix --to google=7 --to controller-runtime=0.25 --bump --review';

function examples() {
  const root = temporaryFolder();
  cpSync(join(ROOT, 'examples'), root, { recursive: true });
  return root;
}

// The oldest supported VS Code runs the server on Node 20.9. Node 24 has the compile cache.
test.each(['20.9.0', '20.19.6', '24'])('one build gives the same on Node %s', (version) => {
  const node = join(condaTool(`node-${version}`, [`nodejs=${version}`]), 'bin/node');
  const [cwd, args] = [examples(), `${UPGRADE} --diff`];
  const { status, stdout, stderr } = breakwater(cwd, args);
  expect(stdout).toContain('+++ b/infra/main.tf');
  const other = spawnSync(node, [COMMAND, ...args.split(' ')], { cwd, encoding: 'utf8' });
  expect(other).toMatchObject({ status, stdout, stderr });
});

test('printed commands pass the same words in bash and PowerShell, and change no directory', () => {
  const root = examples();
  renameSync(join(root, 'infra'), join(root, 'infra.v1'));
  renameSync(join(root, 'operator'), join(root, 'my operator'));
  const lines = breakwater(root, UPGRADE).stdout.match(/(?<=^ {2})(terraform|go) .*/gm)!;
  // `printf` shows each word as the program would get it.
  const script = lines.map((line) => `/usr/bin/printf '%s|' ${line}; /usr/bin/printf '\\n'`).join('\n');

  const powershell = condaTool('powershell', ['powershell']);
  const env = {
    ...process.env,
    DOTNET_ROOT: join(powershell, 'lib/dotnet'),
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  for (const shell of ['bash', join(powershell, 'bin/pwsh')]) {
    const { stdout, stderr } = spawnSync(shell, ['-c', script], { cwd: root, env, encoding: 'utf8' });
    expect([stdout.trim().split('\n'), stderr], shell).toEqual([
      [
        'terraform|-chdir=infra.v1|init|-upgrade|',
        expect.stringMatching(/^go\|-C\|my operator\|get\|sigs\.k8s\.io\/controller-runtime@v0\.25\.\d+\|$/),
        'go|-C|my operator|mod|tidy|',
      ],
      '',
    ]);
  }
});
