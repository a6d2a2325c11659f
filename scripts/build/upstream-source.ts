import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import type { Locator } from '../../server/src/engine/model/rule';
import { locate, type Passage } from '../../server/src/report/passage';
import { docComment } from './doc-comment';
import type { PinnedFile } from './pinned-file';

/** `rules/<dependency>/source.yaml` pins the files of a dependency that its rules quote for want of a guide. */
const sourceFile = z.strictObject({
  repository: z.url(),
  goModule: z.string(),
  owner: z.string(),
  licence: z.string(),
  /** One of `files`. */
  licenceFile: z.string(),
  /** Each file's SHA-256, by its tag and path: `v0.20.4/README.md`. */
  files: z.record(z.string(), z.hash('sha256')),
});

export type UpstreamSource = z.output<typeof sourceFile> & { readonly dependency: string };

export function upstreamSources(root: string): UpstreamSource[] {
  return readdirSync(join(root, 'rules')).flatMap((dependency) => {
    const path = join(root, 'rules', dependency, 'source.yaml');
    return existsSync(path) ? { ...sourceFile.parse(parse(readFileSync(path, 'utf8'))), dependency } : [];
  });
}

/** What its licence is called in `dist/guides`. */
export function licenceName({ dependency }: UpstreamSource): string {
  return `LICENSE-${dependency}`;
}

function splitTag(file: string): { tag: string; path: string } {
  const [tag = '', ...names] = file.split('/');
  return { tag, path: names.join('/') };
}

export function pinnedFile({ dependency, repository, goModule, files }: UpstreamSource, file: string): PinnedFile {
  const sha256 = files[file];
  if (!sha256) throw new Error(`rules/${dependency}/source.yaml does not pin ${file}.`);
  const { tag, path } = splitTag(file);
  return {
    name: `${dependency}/${file}`,
    url: `${repository}/raw/${file}`,
    sha256,
    go: { module: `${goModule}@${tag}`, path },
  };
}

/** What a quote from `file` is called, and where it can be read. */
export function citation(source: UpstreamSource, file: string, symbol?: string): { title: string; page: string } {
  const { tag, path } = splitTag(file);
  const part = symbol === undefined ? `\`${path}\`` : `doc comment of \`${symbol}\``;
  return { title: `${part}, ${source.dependency} ${tag}`, page: `${source.repository}/blob/${file}` };
}

/** A passage of a Markdown file, or a doc comment, which `keywords` narrow to one paragraph. */
export function passageIn(fileText: string, locator: Locator): Passage | undefined {
  const { symbol, keywords } = locator;
  if (symbol === undefined) return locate(fileText, locator);
  const comment = docComment(fileText, symbol);
  if (comment === undefined) return undefined;
  // Without a heading, `locate` would take the comment for plain text and search it line by line.
  return keywords ? locate(`#\n\n${comment}`, { keywords }) : { text: comment };
}
