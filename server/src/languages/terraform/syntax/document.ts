import { SkippedFileError } from '../../../engine/model/errors';
import { enforceSize, type Limits } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { parseJson } from './json';
import { parseNative } from './native';
import type { Block, Document } from './tree';

export function isJson(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Throws `SkippedFileError` past a limit. Syntax errors are listed in the result. */
export function parseDocument(path: string, text: string, limits: Limits): Document {
  enforceSize(text, limits, 'fileMegabytes');
  const syntax = isJson(path) ? 'json' : 'native';
  const { attributes, blocks, problems } = (syntax === 'json' ? parseJson : parseNative)(text, limits);
  let byLabel: Map<string, Block[]> | undefined;
  const blocksLabelled = (keyword: string, label: string): Block[] =>
    (byLabel ??= indexByLabel(blocks)).get(label)?.filter(({ type }) => type === keyword) ?? [];
  return { path, text, limits, syntax, attributes, blocks, problems, blocksLabelled };
}

function indexByLabel(blocks: readonly Block[], index = new Map<string, Block[]>()): Map<string, Block[]> {
  for (const block of blocks) {
    // A data source inside a `check` block counts as one at the top.
    if (block.type === 'check') indexByLabel(block.blocks, index);
    for (const label of block.type === 'locals' ? block.attributes.keys() : [block.labels[0]?.text ?? '']) {
      if (!index.get(label)?.push(block)) index.set(label, [block]);
    }
  }
  return index;
}

const document: Query<Document> = {
  keep: 'briefly',
  compute(project, path) {
    const text = project.text(path);
    if (text === undefined) throw new SkippedFileError('The file no longer exists.');
    return parseDocument(path, text, project.settings(path).limits);
  },
};

export function documentAt(project: Project, path: string): Document {
  return project.get(document, path);
}
