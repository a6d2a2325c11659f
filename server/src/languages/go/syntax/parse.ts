import type { Node as TreeNode } from 'web-tree-sitter';
import type { Problem } from '../../../engine/check/language';
import type { Span } from '../../../engine/text/spans';
import { readTree } from './grammar';
import { SyntaxNode, type TopLevel } from './node';
import type { ScannedText } from './scanned-text';

/** Wrappers that say nothing. Their children take their place. */
const TRANSPARENT = new Set(['source_file', 'statement_list', 'var_spec_list', 'import_spec_list', 'literal_element']);
const LEAVES = new Set(['interpreted_string_literal', 'raw_string_literal']);

export interface Parsed<Node> {
  readonly nodes: readonly Node[];
  readonly problem: Problem | undefined;
}

/** Parses a declaration, up to `end`. Copying its tree costs as much again, so that is done only on request. */
export function parse<Declaration extends TopLevel & { readonly file: ScannedText }>(
  declaration: Declaration,
  wanted: 'nodes' | 'problem',
  end: number = declaration.end,
): Parsed<SyntaxNode<Declaration>> {
  const { file, start } = declaration;
  const read = (root: TreeNode): Parsed<SyntaxNode<Declaration>> => ({
    nodes: wanted === 'nodes' ? copyTree(declaration, root) : [],
    problem: problemIn(root, { start, end }),
  });
  const text = file.text.slice(start, end);
  const plain = readTree(file, text, read);
  const masked = plain.problem ? maskNewerSyntax(file, { start, end }) : text;
  return masked === text ? plain : readTree(file, masked, read);
}

/** Respells, at the same length, what Go accepts and the grammar does not: `new(expression)` and generic methods. */
function maskNewerSyntax(file: ScannedText, span: Span): string {
  const masked = file.text.slice(span.start, span.end).replace(/\b(?:new|make)\b/g, (word, index: number) => {
    const start = span.start + index;
    if (!file.isCode(start) || file.tokenAfterName(start) !== '(') return word;
    const call = file.text.slice(start, file.endOfBrackets(start));
    // `new([]int)` parses only as it is, and `new([]int{1})` only under another name.
    return readTree(file, `var _ = ${call}`, (root) => root.hasError) ? word.toUpperCase() : word;
  });
  const [keyword, receiver, , list] = file.outerTokens(span);
  if (keyword?.text !== 'func' || receiver?.text !== '(' || list?.text !== '[') return masked;
  return masked.slice(0, list.start - span.start).padEnd(list.end - span.start) + masked.slice(list.end - span.start);
}

function problemIn(root: TreeNode, span: Span): Problem | undefined {
  if (!root.hasError) return undefined;
  let node = root;
  for (let next: TreeNode | undefined = root; next; next = node.children.find((child) => child.hasError)) {
    node = next;
    if (node.isError) break;
  }
  const start = Math.min(span.start + node.startIndex, span.end);
  const end = Math.min(span.start + node.endIndex, span.end);
  return { reason: 'This is not valid Go.', span: { start, end } };
}

/** It keeps its own stack, since a long sum or chain of calls is nested too deeply for recursion. */
function copyTree<Declaration extends TopLevel>(declaration: Declaration, root: TreeNode): SyntaxNode<Declaration>[] {
  const { start } = declaration;
  const top: SyntaxNode<Declaration>[] = [];
  const cursor = root.walk();
  const levels: { readonly parent?: SyntaxNode<Declaration>; readonly role?: string }[] = [];
  for (;;) {
    const type = cursor.nodeIsNamed ? cursor.nodeType : undefined;
    if (type !== undefined && type !== 'comment') {
      const level = levels.at(-1);
      const role = cursor.currentFieldName ?? level?.role;
      let next = { parent: level?.parent, role };
      if (!TRANSPARENT.has(type)) {
        const node = new SyntaxNode(declaration, type, role, start + cursor.startIndex, start + cursor.endIndex);
        node.parent = level?.parent;
        (node.parent?.children ?? top).push(node);
        next = { parent: node, role: undefined };
      }
      if (!type.endsWith('identifier') && !LEAVES.has(type) && cursor.gotoFirstChild()) {
        levels.push(next);
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) {
        cursor.delete();
        return top;
      }
      levels.pop();
    }
  }
}
