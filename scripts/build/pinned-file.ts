import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Someone else's file, which the build needs and the repository does not hold. */
export interface PinnedFile {
  /** Its path in a folder of guides. */
  readonly name: string;
  readonly url: string;
  readonly sha256?: string;
  /** The release of a Go module that holds it, as `path@version`, and its path in there. */
  readonly go?: { readonly module: string; readonly path: string };
}

const DOWNLOAD_MILLISECONDS = 15_000;
const GO_MILLISECONDS = 60_000;

/** Reads each file from the one place that this machine has for it. A failure is never retried elsewhere. */
export class PinnedFiles {
  private readonly goModules = new Map<string, Promise<string | undefined>>();

  /** `cache` keeps downloads between builds. `folder` stands in for every address. */
  constructor(
    private readonly cache: string,
    private readonly folder?: string,
  ) {}

  async read(file: PinnedFile): Promise<Buffer> {
    const cached = join(this.cache, file.sha256 ?? sha256(file.url));
    if (existsSync(cached)) return verified(readFileSync(cached), file);

    const goFolder = file.go && (await this.goModule(file.go.module));
    let bytes: Buffer;
    if (file.go && goFolder) bytes = readFileSync(join(goFolder, file.go.path));
    else if (this.folder) return verified(readFileSync(join(this.folder, file.name)), file);
    else bytes = await download(file.url);
    mkdirSync(this.cache, { recursive: true });
    await writeFileAtomic(cached, verified(bytes, file));
    return bytes;
  }

  private goModule(module: string): Promise<string | undefined> {
    const folder = this.goModules.get(module) ?? downloadGoModule(module);
    this.goModules.set(module, folder);
    return folder;
  }
}

/** The folder in which Go has unpacked a module, or nothing if Go is not installed. Go's settings name the proxy. */
function downloadGoModule(module: string): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    execFile('go', ['mod', 'download', '-json', module], { timeout: GO_MILLISECONDS }, (error, stdout) => {
      const answer = (stdout.endsWith('}\n') ? JSON.parse(stdout) : {}) as { Dir?: string; Error?: string };
      if (error && error.code !== 'ENOENT') reject(new Error(answer.Error ?? error.message));
      else resolve(answer.Dir);
    });
  });
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) }).catch((cause: unknown) => {
    throw new Error(`${url} cannot be reached.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

function verified(bytes: Buffer, file: PinnedFile): Buffer {
  if (file.sha256 && sha256(bytes) !== file.sha256) throw new Error('Its SHA-256 is not the pinned one.');
  return bytes;
}

function sha256(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}
