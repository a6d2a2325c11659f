import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../server/src/engine/model/errors';
import type { Guide } from '../../server/src/engine/model/rule';

interface Wanted {
  readonly file: string;
  readonly url?: string;
  readonly sha256?: string;
  /** The address answers with JSON, and this field holds the text. */
  readonly field?: string;
}

export interface GuideSources {
  /** A folder that holds the guides. If there is one, nothing is downloaded. */
  readonly folder?: string;
  /** Where downloads are kept between builds. */
  readonly cache: string;
}

const TIMEOUT_MILLISECONDS = 15_000;

/** `BREAKWATER_GUIDES`, else `../shared/guides` if that exists. */
export function guideFolder(root: string): string | undefined {
  const beside = join(root, '../shared/guides');
  return process.env.BREAKWATER_GUIDES || (existsSync(beside) ? beside : undefined);
}

/** Copies the guides and their licences into `destination`, and returns a warning for each that cannot be had. */
export async function bringGuides(
  guides: readonly Guide[],
  sources: GuideSources,
  destination: string,
): Promise<string[]> {
  const wanted = new Map<string, Wanted>();
  for (const { file, download, licenceFile } of guides) {
    if (file) wanted.set(file, { file, ...download });
    if (licenceFile) wanted.set(licenceFile.file, licenceFile);
  }
  mkdirSync(destination, { recursive: true });
  const warnings = await Promise.all(
    [...wanted.values()].map(async (item) => {
      try {
        const bytes = sources.folder
          ? verified(readFileSync(join(sources.folder, item.file)), item)
          : await cached(item, sources.cache);
        writeFileSync(join(destination, item.file), bytes);
        return [];
      } catch (error) {
        return [`${item.file} is left out, so hovers cannot quote it: ${messageOf(error)}`];
      }
    }),
  );
  return warnings.flat();
}

async function cached(item: Wanted, cache: string): Promise<Buffer> {
  if (!item.url) throw new Error('the pack gives no address for it.');
  const path = join(cache, sha256(Buffer.from(`${item.url} ${item.sha256 ?? ''}`)));
  if (existsSync(path)) return verified(readFileSync(path), item);

  const response = await fetch(item.url, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`${item.url} answered ${response.status}.`);
  let bytes = Buffer.from(await response.arrayBuffer());
  if (item.field) {
    const text = (JSON.parse(bytes.toString()) as Record<string, unknown>)[item.field];
    if (typeof text !== 'string') throw new Error(`${item.url} has no "${item.field}".`);
    bytes = Buffer.from(text);
  }
  mkdirSync(cache, { recursive: true });
  writeFileSync(path, verified(bytes, item));
  return bytes;
}

function verified(bytes: Buffer, item: Wanted): Buffer {
  if (item.sha256 && sha256(bytes) !== item.sha256) throw new Error('its SHA-256 is not the pinned one.');
  return bytes;
}

function sha256(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}
