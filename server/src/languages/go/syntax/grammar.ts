import type { Node, Parser } from 'web-tree-sitter';
import { tooSlow } from '../../../engine/model/limits';
import { assetBytes } from '../../assets';
import type { ScannedText } from './scanned-text';

let parser: Parser | undefined;

export async function loadGoGrammar(): Promise<void> {
  if (parser) return;
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ wasmBinary: assetBytes('web-tree-sitter.wasm') });
  parser = new treeSitter.Parser().setLanguage(await treeSitter.Language.load(assetBytes('tree-sitter-go.wasm')));
}

export function hasGoGrammar(): boolean {
  return parser !== undefined;
}

/** Parses a part of a file and hands its tree to `read`, which must copy what it needs: the tree is then freed. */
export function readTree<T>(file: ScannedText, text: string, read: (root: Node) => T): T {
  if (!parser) throw new Error('The Go grammar has not been loaded.');
  const started = performance.now();
  const isLate = (): boolean => file.parseMilliseconds + performance.now() - started > file.limits.parseMilliseconds;
  const tree = isLate() ? null : parser.parse(`${text}\n`, null, { progressCallback: isLate });
  try {
    if (tree) return read(tree.rootNode);
    parser.reset();
    throw tooSlow(file.limits);
  } finally {
    tree?.delete();
    file.parseMilliseconds += performance.now() - started;
  }
}
