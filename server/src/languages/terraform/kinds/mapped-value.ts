import { argument, operand } from '../edits/items';
import { isSame } from '../module/values';
import { codeOf, expressionOf } from '../syntax/expression';
import { textOf, type Attribute, type Document, type Expression, type Scalar } from '../syntax/model';
import { writeScalar } from '../syntax/strings';

/** The code that each old value becomes. */
export type Mapping = readonly { readonly from: Scalar; readonly code: string }[];

/** Code that gives, for each value of an expression, what the mapping makes of it. */
export function mappedCode(document: Document, attribute: Attribute, mapping: Mapping): string | undefined {
  const expression = expressionOf(document, attribute);
  const codeFor = (value: Scalar): string | undefined => mapping.find(({ from }) => isSame(from, value))?.code;
  const whenNull = codeFor(null) ?? 'null';
  const branch = (part: Expression): string | undefined =>
    part.kind === 'literal' ? (part.value === null ? whenNull : codeFor(part.value)) : undefined;

  if (expression.kind === 'conditional' && document.syntax === 'native') {
    const test = textOf(document, expression.test);
    const [then, otherwise] = [branch(expression.then), branch(expression.otherwise)];
    if (then && otherwise && !test.includes('\n')) return `${test} ? ${then} : ${otherwise}`;
  }

  const code = codeOf(document, attribute);
  if (code === undefined) return undefined;
  const [whenTrue, whenFalse] = [codeFor(true), codeFor(false)];
  if (whenTrue === undefined || whenFalse === undefined) {
    const cases = mapping.map((entry) => `${operand(code)} == ${writeScalar(entry.from)} ? ${entry.code} : `);
    return `${cases.join('')}null`;
  }
  // A condition converts `"true"` as the argument did, which `== true` would not.
  const choice = `? ${whenTrue} : ${whenFalse}`;
  if (expression.kind === 'operation') return `${code} ${choice}`;
  if (whenNull === whenFalse) return `coalesce(${argument(code)}, false) ${choice}`;
  return `${operand(code)} == null ? ${whenNull} : ${operand(code)} ${choice}`;
}
