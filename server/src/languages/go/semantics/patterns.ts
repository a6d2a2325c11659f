import { LRUCache } from 'lru-cache';
import { SkippedFileError, unlessSkipped } from '../../../engine/model/errors';
import { DEFAULT_LIMITS } from '../../../engine/model/limits';
import { GoFile, type Node } from '../syntax/file';
import type { Imports } from '../syntax/names';
import { refersTo } from './references';

/**
 * Go code with holes: `$name` stands for one node, `"$name"` for a string literal, and `$name...` for the rest of a
 * list. Matching never backtracks, so it takes one pass over the pattern.
 */

export type Captures = ReadonlyMap<string, readonly Node[]>;

export const FORMS = ['expression', 'type', 'statement'] as const;
type Form = (typeof FORMS)[number];

const WRAPPERS = { expression: ['var _ = ', ''], type: ['var _ ', ''], statement: ['func _() {\n', '\n}'] };
const trees = new LRUCache<string, Node>({ max: 1000 });

/** The tree of a pattern, or undefined if it is not Go of that form or is past a limit. */
export function parsePattern(pattern: string, form: Form): Node | undefined {
  const code = pattern.replace(/\$(\w+)\.\.\./g, '__rest_$1').replace(/\$(\w+)/g, '__one_$1');
  const text = `package p\n${WRAPPERS[form].join(code)}`;
  const tree =
    trees.get(text) ??
    unlessSkipped(() => {
      const [top] = new GoFile('', text, DEFAULT_LIMITS).declarations[1]?.nodes ?? [];
      const spec = top?.children[0];
      const node = { expression: spec?.list('value')[0], type: spec?.child('type'), statement: top?.list('body')[0] };
      return top?.isBroken ? undefined : node[form];
    });
  if (tree) trees.set(text, tree);
  return tree;
}

function holeOf(node: Node | undefined): { readonly name: string; readonly isRest: boolean } | undefined {
  const match = /^"?__(one|rest)_(\w+)"?$/.exec(node?.text ?? '');
  return match && node?.type !== 'expression_list' ? { name: match[2] ?? '', isRest: match[1] === 'rest' } : undefined;
}

/** Matches a node. Names that begin with one of `imports` are compared by what they refer to. */
export function matchPattern(pattern: string, form: Form, imports: Imports, node: Node): Captures | undefined {
  const captures = new Map<string, readonly Node[]>();

  const matches = (wanted: Node, written: Node): boolean => {
    const hole = holeOf(wanted);
    if (hole) {
      captures.set(hole.name, [written]);
      const isString = ({ type }: Node): boolean => type.endsWith('string_literal');
      return isString(wanted) ? isString(written) : written.type !== 'variadic_argument';
    }
    const actual = written.withoutParentheses;
    const qualifier = ['selector_expression', 'qualified_type'].includes(wanted.type) && wanted.children[0]?.text;
    if (qualifier && Object.hasOwn(imports, qualifier)) {
      return refersTo(actual, [`${imports[qualifier]}.${wanted.lastName.text}`]);
    }
    if (wanted.children.length === 0 && !wanted.type.endsWith('_list') && wanted.type !== 'literal_value') {
      return wanted.text === actual.text;
    }
    if (wanted.type !== actual.type || operatorOf(wanted) !== operatorOf(actual)) return false;

    const rest = holeOf(wanted.children.at(-1));
    const fixed = rest?.isRest ? wanted.children.slice(0, -1) : wanted.children;
    if (!rest?.isRest && actual.children.length !== fixed.length) return false;
    const remaining = [...actual.children];
    for (const child of fixed) {
      // The fields of a literal may come in any order.
      const key = child.type === 'keyed_element' ? child.child('key')?.text : undefined;
      const index = key === undefined ? 0 : remaining.findIndex((each) => each.child('key')?.text === key);
      const [counterpart] = index === -1 ? [] : remaining.splice(index, 1);
      if (!counterpart || !matches(child, counterpart)) return false;
    }
    if (rest?.isRest) captures.set(rest.name, remaining);
    return true;
  };

  const tree = parsePattern(pattern, form);
  if (!tree) throw new SkippedFileError(`The pattern \`${pattern}\` of a pack cannot be parsed.`);
  return matches(tree, node) ? captures : undefined;
}

function operatorOf(node: Node): string {
  if (node.type === 'unary_expression') return node.text.charAt(0);
  const [left, right] = [node.child('left'), node.child('right')];
  return left && right ? node.file.withoutLayout({ start: left.end, end: right.start }) : '';
}
