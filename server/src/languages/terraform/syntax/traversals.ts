import { groupBy } from '../../../engine/model/group-by';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { unquoteCode } from './embedded';
import {
  childrenOf,
  literalOf,
  type AccessStep,
  type Attribute,
  type Block,
  type Document,
  type Expression,
} from './tree';

/** A name and the steps after it: `a.b[0].c`. The span takes in any call that is a step. */
export interface Traversal extends Span {
  readonly root: AccessStep;
  readonly steps: readonly AccessStep[];
  /** The blocks around it, outermost first. */
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
  /** It is all of the attribute's value. */
  readonly whole: boolean;
  /** The `for` expression that goes over it. The span is where that one's variables can be used. */
  readonly loop?: Span & { readonly keyName?: string; readonly name: string };
}

/** Functions that return their first argument or a part of it, so that `one(list).name` still reads the list. */
const PASSING_CALLS = new Set(['one', 'values', 'element', 'try', 'tolist', 'toset', 'lookup', 'slice']);
/** Where the JSON syntax takes code in a plain string. */
const CODE_IN_JSON = new Set(['depends_on', 'replace_triggered_by', 'to']);

/** Every traversal of a file, by the name that it starts with, in the order of the text. */
export function traversalsByRoot(document: Document): ReadonlyMap<string, readonly Traversal[]> {
  const traversals: Traversal[] = [];
  const visitBlock = (block: Block, outer: readonly Block[]): void => {
    const blocks = [...outer, block];
    const alsoBlocks = new Set(document.syntax === 'json' ? block.blocks.map(({ type }) => type) : []);
    for (const attribute of block.attributes.values()) {
      if (!alsoBlocks.has(attribute.name)) collect(document, blocks, attribute, traversals);
    }
    for (const child of block.blocks) visitBlock(child, blocks);
  };
  for (const block of document.blocks) visitBlock(block, []);
  return groupBy(sortSpans(traversals), ({ root }) => root.text);
}

function collect(document: Document, blocks: readonly Block[], attribute: Attribute, traversals: Traversal[]): void {
  const { name, value } = attribute;
  const bareValue = document.text[value.start] === '"' ? value.inner : value;
  const hasQuotedCode = document.syntax === 'json' && CODE_IN_JSON.has(name);
  const visit = (node: Expression, parent: Expression | undefined, isInTraversal: boolean): void => {
    const [root, ...steps] = isInTraversal ? [] : stepsOf(document, node);
    if (root && steps.length > 0) {
      const { start, end } = node;
      const isLoop = parent && 'over' in parent && parent.over === node;
      const loop = isLoop ? { keyName: parent.keyName, name: parent.name, start: end, end: parent.end } : undefined;
      traversals.push({ root, steps, start, end, blocks, attribute, whole: node === bareValue, loop });
    }
    // The first child of a traversal, as `a.b` is in `one(a.b).c`, is no traversal of its own.
    childrenOf(node).forEach((child, index) =>
      visit(child, node, index === 0 && (isInTraversal || root !== undefined)),
    );
  };
  if (!hasQuotedCode) visit(value, undefined, false);
  else
    for (const item of value.kind === 'tuple' ? value.items : [value]) visit(unquoteCode(document, item), value, false);
}

/** The name that an expression starts with and each step after it. Empty if it is no traversal. */
export function stepsOf(document: Document, node: Expression): AccessStep[] {
  const { start } = node;
  if (node.inner) return [];
  if (node.kind === 'variable') return [{ kind: 'name', text: node.name, start, end: node.end }];
  if (node.kind === 'access') {
    const earlier = stepsOf(document, node.of);
    return earlier.length > 0 ? [...earlier, ...node.steps] : [];
  }
  if (node.kind !== 'call' || !PASSING_CALLS.has(node.name)) return [];
  const [first, second] = node.arguments;
  const earlier = first ? stepsOf(document, first) : [];
  if (earlier.length < 2) return [];
  const key = node.name === 'lookup' ? literalOf(second) : undefined;
  if (typeof key !== 'string')
    return [...earlier, { kind: 'call', text: node.name, start, end: start + node.name.length }];
  const keyStart = document.text.indexOf('"', second?.start) + 1;
  return [...earlier, { kind: 'name', text: key, start: keyStart, end: keyStart + key.length }];
}
