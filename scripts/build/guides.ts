import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Pack } from '../../server/src/engine/catalog/pack';
import { messageOf } from '../../server/src/engine/model/errors';
import type { Guide } from '../../server/src/engine/model/rule';
import type { PinnedFile, PinnedFiles } from './pinned-file';
import { citation, licenceName, passageIn, pinnedFile, type UpstreamSource } from './upstream-source';

/** The file among the built guides that lists what could not be had. A complete build has none. */
export const MISSING_LIST = 'MISSING.txt';

/** The folder that stands in for the guides' addresses, on a machine that cannot reach them. */
export function guideFolder(root: string): string | undefined {
  const folder = process.env.BREAKWATER_GUIDES;
  return folder ? resolve(root, folder) : undefined;
}

/**
 * Copies the guides and all licences into `destination`, and returns the packs with the excerpts of upstream's source
 * filled in. A file that cannot be had is left out, and gets a line in `missing`.
 */
export async function bringGuides(
  packs: readonly Pack[],
  sources: readonly UpstreamSource[],
  files: PinnedFiles,
  destination: string,
): Promise<{ packs: Pack[]; missing: string[] }> {
  const failures = new Set<string>();
  const read = (file: PinnedFile): Promise<Buffer | undefined> =>
    files.read(file).catch((error: unknown) => void failures.add(`${file.name} is missing: ${messageOf(error)}`));

  const copies = new Map([
    ...packs.flatMap(({ guide }) => filesOf(guide)).map((file) => [file.name, file] as const),
    ...sources.map((source) => [licenceName(source), pinnedFile(source, source.licenceFile)] as const),
  ]);
  mkdirSync(destination, { recursive: true });
  const copying = [...copies].map(async ([name, file]) => {
    const bytes = await read(file);
    if (bytes) writeFileSync(join(destination, name), bytes);
  });
  const quoting = packs.map((pack) => withExcerpts(pack, sources, read));
  const [quoted] = await Promise.all([Promise.all(quoting), ...copying]);

  const missing = [...failures].sort();
  if (missing.length > 0) writeFileSync(join(destination, MISSING_LIST), missing.join('\n'));
  return { packs: quoted, missing };
}

function filesOf({ file, download, licenceFile }: Guide): PinnedFile[] {
  if (file === undefined) return [];
  if (!download?.sha256 || !licenceFile)
    throw new Error(`${file} needs a "download" with a "sha256", and a "licenceFile".`);
  return [
    { name: file, ...download },
    { name: licenceFile.file, url: licenceFile.url },
  ];
}

async function withExcerpts(
  pack: Pack,
  sources: readonly UpstreamSource[],
  read: (file: PinnedFile) => Promise<Buffer | undefined>,
): Promise<Pack> {
  const source = sources.find(({ dependency }) => dependency === pack.dependency.id);
  const rules = pack.rules.map(async (rule) => {
    const { id, guide: locator } = rule;
    if (typeof locator !== 'object' || locator.source === undefined) return rule;
    if (!source) throw new Error(`${id} quotes a file, but there is no rules/${pack.dependency.id}/source.yaml.`);
    const bytes = await read(pinnedFile(source, locator.source));
    const passage = bytes && passageIn(bytes.toString(), locator);
    if (bytes && !passage) throw new Error(`${id}: its locator finds nothing in ${locator.source}.`);
    return {
      ...rule,
      guide: { ...locator, excerpt: { ...citation(source, locator.source, locator.symbol), ...passage } },
    };
  });
  return { ...pack, rules: await Promise.all(rules) };
}
