import { SkippedFileError } from '../../../engine/model/errors';
import { enforceSize, type Limits } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { parseGenerateBlocks } from './generate-blocks';
import { parseJson } from './json';
import { parseNative } from './native';
import type { Block, Document } from './tree';

export function isJson(path: string): boolean {
  return /\.json$/i.test(path);
}

/** Terragrunt includes files of any name, so every `.hcl` file but the lock file may be one of its own. */
export function isTerragruntFile(path: string): boolean {
  return /(?<!\/\.terraform\.lock)\.hcl$/i.test(path);
}

/**
 * The Terraform code in a file, which in a Terragrunt file is that of its `generate` blocks.
 * Throws `SkippedFileError` past a limit. Syntax errors are listed in the result.
 */
export function parseDocument(path: string, text: string, limits: Limits): Document {
  return parseWith(
    isJson(path) ? parseJson : isTerragruntFile(path) ? parseGenerateBlocks : parseNative,
    path,
    text,
    limits,
  );
}

function parseWith(parse: typeof parseNative, path: string, text: string, limits: Limits): Document {
  enforceSize(text, limits, 'fileMegabytes');
  const syntax = isJson(path) ? 'json' : 'native';
  const { attributes, blocks, problems } = parse(text, limits);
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

function documentQuery(parse: typeof parseDocument): Query<Document> {
  return {
    keep: 'briefly',
    compute(project, path) {
      const text = project.text(path);
      if (text === undefined) throw new SkippedFileError('The file no longer exists.');
      return parse(path, text, project.settings(path).limits);
    },
  };
}

const terraformDocument = documentQuery(parseDocument);
const terragruntDocument = documentQuery((...file) => parseWith(parseNative, ...file));

export function documentAt(project: Project, path: string): Document {
  return project.get(terraformDocument, path);
}

/** A Terragrunt file's own blocks and arguments. */
export function terragruntDocumentAt(project: Project, path: string): Document {
  return project.get(terragruntDocument, path);
}

/** The syntax errors of a file itself. Generated code may well parse only once Terragrunt has filled it in. */
export function problemsIn(project: Project, path: string): Document['problems'] {
  return (isTerragruntFile(path) ? terragruntDocumentAt : documentAt)(project, path).problems;
}
