import { DEFAULT_LIMITS } from '../../engine/model/limits';
import { lifted, type Draft, type Imports } from './draft';
import { GoFile } from './file';
import { withoutParentheses, type Node } from './node';
import { refersTo } from './scope';

/** Go code with holes: `$name` stands for one node, `"$name"` for a string literal, and `$name...` for the rest of a list. */

export type Captures = ReadonlyMap<string, readonly Node[]>;
export type Form = 'expression' | 'type' | 'statement';

const WRAPPERS = { expression: ['var _ = ', ''], type: ['var _ ', ''], statement: ['func _() {\n', '\n}'] };
const compiled = new Map<string, Node>();

function compile(pattern: string, form: Form): Node | undefined {
  const key = `${form} ${pattern}`;
  let node = compiled.get(key);
  if (!node) {
    const code = pattern.replace(
      /\$(\w+)(\.\.\.)?/g,
      (_, name: string, rest?: string) => `__${rest ? 'rest' : 'one'}_${name}`,
    );
    const file = new GoFile('', `package p\n${WRAPPERS[form].join(code)}`, DEFAULT_LIMITS);
    const declaration = file.declarations[1];
    const spec = declaration?.nodes[0]?.children[0];
    node = {
      expression: spec?.list('value')[0],
      type: spec?.child('type'),
      statement: declaration?.nodes[0]?.list('body')[0],
    }[form];
    if (!node || declaration?.fault) return undefined;
    compiled.set(key, node);
  }
  return node;
}

export function patternFault(pattern: string, form: Form): string | undefined {
  return compile(pattern, form) ? undefined : `The pattern \`${pattern}\` is not a Go ${form}.`;
}

function holeOf(node: Node | undefined): { readonly name: string; readonly rest: boolean } | undefined {
  const match = /^"?__(one|rest)_(\w+)"?$/.exec(node?.text ?? '');
  if (!match || node?.type === 'expression_list') return undefined;
  return { name: match[2] ?? '', rest: match[1] === 'rest' };
}

/** Matches a node. Names that begin with one of `imports` are compared by what they refer to. */
export function match(pattern: string, imports: Imports, node: Node, form: Form = 'expression'): Captures | undefined {
  const captures = new Map<string, readonly Node[]>();

  const matches = (wanted: Node, written: Node): boolean => {
    const hole = holeOf(wanted);
    if (hole) {
      captures.set(hole.name, [written]);
      return wanted.type.endsWith('string_literal')
        ? written.type.endsWith('string_literal')
        : written.type !== 'variadic_argument';
    }
    const actual = withoutParentheses(written);
    const [qualifier, name] = wanted.children;
    if (
      ['selector_expression', 'qualified_type'].includes(wanted.type) &&
      Object.hasOwn(imports, qualifier?.text ?? '')
    ) {
      return refersTo(actual, [`${imports[qualifier?.text ?? '']}.${name?.text}`]);
    }
    if (wanted.children.length === 0 && !wanted.type.endsWith('_list') && wanted.type !== 'literal_value') {
      return wanted.text === actual.text;
    }
    if (wanted.type !== actual.type || operatorOf(wanted) !== operatorOf(actual)) return false;

    const rest = holeOf(wanted.children.at(-1));
    const fixed = rest?.rest ? wanted.children.slice(0, -1) : wanted.children;
    if (!rest?.rest && actual.children.length !== fixed.length) return false;
    const remaining = [...actual.children];
    for (const child of fixed) {
      // The fields of a literal may come in any order.
      const key = child.type === 'keyed_element' ? child.child('key')?.text : undefined;
      const index = key === undefined ? 0 : remaining.findIndex((each) => each.child('key')?.text === key);
      const [counterpart] = index === -1 ? [] : remaining.splice(index, 1);
      if (!counterpart || !matches(child, counterpart)) return false;
    }
    if (rest?.rest) captures.set(rest.name, remaining);
    return true;
  };

  const wanted = compile(pattern, form);
  if (!wanted) throw new Error(patternFault(pattern, form));
  return matches(wanted, node) ? captures : undefined;
}

function operatorOf(node: Node): string {
  if (node.type === 'unary_expression') return node.text.charAt(0);
  const [left, right] = [node.child('left'), node.child('right')];
  return left && right ? node.file.withoutComments({ start: left.end, end: right.start }).trim() : '';
}

/** Fills in a template for the place of `at`. The result is to be passed through `indented` or `rewrite`. */
export function fill(draft: Draft, template: string, imports: Imports, at: Node, captures: Captures): string {
  const holes = /([({]|, )?\$(\w+)(\.\.\.)?(?=([)}.]?))/g;
  return draft.spell(template, imports, at).replace(holes, (written, ...groups: (string | undefined)[]) => {
    const [lead = '', name = '', rest, next = ''] = groups;
    const nodes = captures.get(name);
    if (!nodes) return written;
    const [first] = nodes;
    if (!first) return lead === ', ' ? '' : lead;
    const list = first.parent;
    if (rest && /^(\(\)|\{\})$/.test(lead + next) && list?.children.length === nodes.length) {
      return lead + lifted(first.file, { start: list.start + 1, end: list.end - 1 });
    }
    const code = nodes.map((node) => lifted(node.file, node)).join(', ');
    return lead + (next === '.' && /^(unary|binary)_expression$/.test(first.type) ? `(${code})` : code);
  });
}
