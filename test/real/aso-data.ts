import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseAllDocuments } from 'yaml';
import { upstreamData } from '../support/tools';
import type { Crd, Manifest } from './api-server';

export type Release = 'beta.3' | 'beta.4' | 'beta.5';

export interface Row {
  group: string;
  version: string;
  kind: string;
  path: string;
  change: string;
  breaking: boolean;
}

export function crdText(release: Release): string {
  return gunzipSync(readFileSync(upstreamData(`aso/crds-${release}.json.gz`))).toString();
}

export function asoCrds(release: Release): Crd[] {
  return JSON.parse(crdText(release)) as Crd[];
}

export function breakingRows(from: Release, to: Release): Row[] {
  const rows = JSON.parse(readFileSync(upstreamData(`aso/diff-${from}-${to}.json`), 'utf8')) as Row[];
  return rows.filter(({ breaking }) => breaking);
}

/** The objects in a text, read as `kubectl` reads them and by none of Breakwater's own code. */
export function manifestsIn(text: string): Manifest[] {
  return parseAllDocuments(text, { version: '1.1', customTags: (tags) => tags.filter((tag) => !isTimestamp(tag)) })
    .map((document) => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS() as Manifest | null;
    })
    .flatMap((object) => (object?.kind === 'List' ? (object.items as Manifest[]) : (object ?? [])));
}

function isTimestamp(tag: unknown): boolean {
  return (tag as { tag?: string }).tag === 'tag:yaml.org,2002:timestamp';
}
