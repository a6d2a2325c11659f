import type { Node } from 'web-tree-sitter';
import { Lazy } from '../engine/lazy';
import { now, tooSlow } from '../engine/limits';
import type { Limits } from '../engine/settings';
import { assetBytes } from './assets';

/** Parses a text and hands its tree to `read`, which must copy what it needs: the tree is freed afterwards. */
export type TreeReader = <T>(text: string, limits: Limits, read: (root: Node) => T) => T;

const runtime = new Lazy(async () => {
  const treeSitter = await import('web-tree-sitter');
  await treeSitter.Parser.init({ wasmBinary: assetBytes('web-tree-sitter.wasm') });
  return treeSitter;
});

export function grammar(wasmFile: string): Lazy<TreeReader> {
  return new Lazy<TreeReader>(async () => {
    const { Language, Parser } = await runtime.load();
    const parser = new Parser().setLanguage(await Language.load(assetBytes(wasmFile)));
    return (text, limits, read) => {
      const deadline = now() + limits.parseMilliseconds;
      const tree = parser.parse(text, null, { progressCallback: () => now() > deadline });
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
  });
}
