import { Language, Parser, type Node } from 'web-tree-sitter';
import { tooSlow, type Limits } from '../engine/model/limits';
import { assetBytes } from './assets';

/** Parses a text and hands its tree to `read`, which must copy what it needs: the tree is freed afterwards. */
export type TreeReader = <T>(text: string, limits: Limits, read: (root: Node) => T) => T;

const parsers = new Map<string, Parser>();

export async function loadGoGrammar(): Promise<void> {
  if (parsers.size > 0) return;
  await Parser.init({ wasmBinary: assetBytes('web-tree-sitter.wasm') });
  for (const file of ['tree-sitter-go.wasm', 'tree-sitter-hcl.wasm']) {
    parsers.set(file, new Parser().setLanguage(await Language.load(assetBytes(file))));
  }
}

export function grammar(wasmFile: string): { get(): TreeReader } {
  const reader: TreeReader = (text, limits, read) => {
    const parser = parsers.get(wasmFile);
    if (!parser) throw new Error('The grammar has not been loaded.');
    const deadline = performance.now() + limits.parseMilliseconds;
    const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    if (!tree) {
      parser.reset();
      throw tooSlow(limits);
    }
    try {
      return read(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
  return { get: () => reader };
}
