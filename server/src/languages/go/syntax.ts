import type { Node as TreeNode } from 'web-tree-sitter';
import type { Problem } from '../../engine/check/language';
import { tooSlow } from '../../engine/model/limits';
import type { Span } from '../../engine/text/spans';
import { grammar } from '../tree-sitter';
import type { GoFile } from './file';
import { Node } from './node';
import { endOfBrackets } from './outline';

export const parser = grammar('tree-sitter-go.wasm');

/** Wrappers that say nothing. Their children take their place. */
const TRANSPARENT = new Set(['source_file', 'statement_list', 'var_spec_list', 'import_spec_list', 'literal_element']);
const LEAVES = new Set(['interpreted_string_literal', 'raw_string_literal']);

export interface Parsed {
  readonly nodes: readonly Node[];
  readonly fault: Problem | undefined;
}

/** Parses one declaration. Copying its tree costs as much again, so that is done only on request. */
export function parse(file: GoFile, span: Span, wanted: 'nodes' | 'fault'): Parsed {
  const read = (root: TreeNode): Parsed => ({
    nodes: wanted === 'nodes' ? copy(file, root, span.start) : [],
    fault: faultIn(root, span),
  });
  const text = file.text.slice(span.start, span.end);
  const plain = run(file, text, read);
  if (!plain.fault) return plain;
  const masked = maskNewerSyntax(file, span);
  return masked === text ? plain : run(file, masked, read);
}

/** The deadline is the file's, however many declarations it has. */
function run<T>(file: GoFile, text: string, read: (root: TreeNode) => T): T {
  const reader = parser.get();
  if (file.millisecondsSpent > file.limits.parseMilliseconds) throw tooSlow(file.limits);
  const started = performance.now();
  try {
    return reader(`${text}\n`, file.limits, read);
  } finally {
    file.millisecondsSpent += performance.now() - started;
  }
}

/** Respells, at the same length, what Go accepts and the grammar does not: `new(expression)` and generic methods. */
function maskNewerSyntax(file: GoFile, span: Span): string {
  const text = file.text.slice(span.start, span.end);
  const through = (bracket: number): number =>
    endOfBrackets(file.text, file.outline.prose, span.start + bracket) - span.start;

  let masked = text.replace(/\b(?:new|make)(?=\s*\()/g, (word, index: number) => {
    if (!file.isCode(span.start + index)) return word;
    const call = text.slice(index, through(index + word.length));
    // `new([]int)` parses only as it is, and `new([]int{1})` only under another name.
    return run(file, `var _ = ${call}`, (root) => root.hasError) ? word.toUpperCase() : word;
  });

  if (/^func\s*\(/.test(text)) {
    const afterReceiver = through(text.indexOf('('));
    const name = /^\s*[\w\u0080-\uffff]+\s*(?=\[)/.exec(text.slice(afterReceiver));
    if (name) {
      const start = afterReceiver + name[0].length;
      const end = through(start);
      masked = masked.slice(0, start) + ' '.repeat(end - start) + masked.slice(end);
    }
  }
  return masked;
}

function faultIn(root: TreeNode, span: Span): Problem | undefined {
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

function copy(file: GoFile, root: TreeNode, offset: number): Node[] {
  const top: Node[] = [];
  const cursor = root.walk();
  const levels: { readonly parent: Node | undefined; readonly role: string | undefined }[] = [];
  for (;;) {
    const type = cursor.nodeIsNamed ? cursor.nodeType : undefined;
    if (type !== undefined && type !== 'comment') {
      const level = levels.at(-1);
      const role = cursor.currentFieldName ?? level?.role;
      let next = { parent: level?.parent, role };
      if (!TRANSPARENT.has(type)) {
        const node = new Node(file, type, role, offset + cursor.startIndex, offset + cursor.endIndex, level?.parent);
        (level?.parent?.children ?? top).push(node);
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
