import { SkippedFileError } from '../../../engine/model/errors';
import { groupBy } from '../../../engine/model/group-by';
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
  let byLabel: ReadonlyMap<string, readonly { label: string; block: Block }[]> | undefined;
  const blocksLabelled = (keyword: string, label: string): Block[] => {
    byLabel ??= groupBy(blocks.flatMap(withLabels), (entry) => entry.label);
    return (byLabel.get(label) ?? []).map(({ block }) => block).filter(({ type }) => type === keyword);
  };
  return { path, text, limits, syntax, attributes, blocks, problems, blocksLabelled };
}

/** A data source inside a `check` block counts as one at the top. */
function withLabels(block: Block): { label: string; block: Block }[] {
  if (block.type === 'check') return block.blocks.flatMap(withLabels);
  const labels = block.type === 'locals' ? [...block.attributes.keys()] : [block.labels[0]?.text ?? ''];
  return labels.map((label) => ({ label, block }));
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
