import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { writeFolder } from '../support/folders';
import { condaTool } from '../support/tools';

export const ROOT = join(__dirname, '../..');

/** For any one thing to happen. Lower it to see a failure sooner. */
export const TIMEOUT = Number(process.env.EDITOR_TIMEOUT ?? 120_000);

/** No other address resolves, for pages and for the service worker that the plan's webview needs. */
const ONLY_LOOPBACK = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];

export const USER_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'workbench.quickOpen.closeOnFocusLost': false,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'workbench.reduceMotion': 'on',
  'json.schemaDownload.enable': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
};

export function packagedExtension(): string {
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const path = join(ROOT, `${name}-${version}.vsix`);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run "npm run package" first.`);
  return path;
}

function systemChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Chromium is not on the PATH. Install it, or name it in CHROMIUM.');
  return path;
}

export interface Launch {
  /** Packages to install first. */
  extensions?: string[];
  settings?: object;
  restricted?: boolean;
  env?: NodeJS.ProcessEnv;
}

export interface CodeServer {
  /** A new window on a folder or a `.code-workspace` file. `prepare` runs before it loads. */
  open(folder: string, payload?: Record<string, string>, prepare?: (page: Page) => Promise<unknown>): Promise<Page>;
  stop(): Promise<void>;
}

/** Starts code-server with a profile of its own, and a Chromium that reaches nothing else. */
export async function startCodeServer({ extensions = [], settings, restricted, env }: Launch): Promise<CodeServer> {
  const bin = join(condaTool('code-server', ['code-server=4.114.0']), 'bin');
  const home = mkdtempSync(join(tmpdir(), 'breakwater-editor-'));
  writeFolder(home, { 'user/User/settings.json': JSON.stringify({ ...USER_SETTINGS, ...settings }) });
  const profile = ['--user-data-dir', join(home, 'user'), '--extensions-dir', join(home, 'extensions')];
  const environment = {
    ...process.env,
    ...env,
    // The launcher runs the first `node` that it finds, and extensions start only on its own.
    PATH: bin + delimiter + process.env.PATH,
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_DATA_HOME: join(home, 'data'),
    EXTENSIONS_GALLERY: '{}',
  };
  const program = join(bin, 'code-server');
  for (const extension of extensions)
    execFileSync(program, [...profile, '--install-extension', extension], { env: environment });

  const flags = ['--auth', 'none', '--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
  const child = spawn(program, [...profile, ...flags, ...(restricted ? [] : ['--disable-workspace-trust'])], {
    env: environment,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let browser: Browser | undefined;
  const stop = async (): Promise<void> => {
    await browser?.close();
    if (child.exitCode === null) process.kill(-child.pid!, 'SIGKILL');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const address = await new Promise<string>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer): void => {
        output += chunk.toString();
        const match = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output);
        if (match) resolve(match[1]!);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('exit', () => reject(new Error(`code-server did not start:\n${output}`)));
    });
    const quiet = ['background-networking', 'component-update', 'sync', 'quic'].map((name) => `--disable-${name}`);
    const launched = await chromium.launch({
      executablePath: systemChromium(),
      args: [...quiet, '--no-first-run', ...ONLY_LOOPBACK],
    });
    browser = launched;
    return {
      stop,
      async open(folder, payload = {}, prepare) {
        const page = await launched.newPage({
          viewport: { width: 1280, height: 800 },
          permissions: ['clipboard-read', 'clipboard-write'],
        });
        page.setDefaultTimeout(TIMEOUT);
        await prepare?.(page);
        const entries = Object.entries(payload).map(([key, path]) => [
          key,
          `vscode-remote://${new URL(address).host}${path}`,
        ]);
        const kind = folder.endsWith('.code-workspace') ? 'workspace' : 'folder';
        await page.goto(`${address}/?${new URLSearchParams({ [kind]: folder, payload: JSON.stringify(entries) })}`);
        return page;
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
