import { asArgument, asOperand } from '../../edits/items';
import { isSame } from '../../semantics/values';
import { codeOf } from '../../syntax/embedded';
import { writeScalar } from '../../syntax/strings';
import { textOf, type Document, type Expression, type Scalar } from '../../syntax/tree';

/** The code that each old value becomes. */
type Mapping = readonly { readonly old: Scalar; readonly code: string }[];

/** Code that gives, for each value of an expression, what the mapping makes of it. */
export function mappedCode(document: Document, expression: Expression, mapping: Mapping): string | undefined {
  const codeFor = (value: Scalar): string | undefined => mapping.find(({ old }) => isSame(old, value))?.code;
  const whenNull = codeFor(null) ?? 'null';
  const branch = (part: Expression): string | undefined =>
    part.kind === 'literal' ? (part.value === null ? whenNull : codeFor(part.value)) : undefined;

  if (expression.kind === 'conditional' && document.syntax === 'native') {
    const test = textOf(document, expression.test);
    const [then, otherwise] = [branch(expression.then), branch(expression.otherwise)];
    if (then && otherwise && !test.includes('\n')) return `${test} ? ${then} : ${otherwise}`;
  }

  const code = codeOf(document, expression);
  if (code === undefined) return undefined;
  const [whenTrue, whenFalse] = [codeFor(true), codeFor(false)];
  if (whenTrue === undefined || whenFalse === undefined) {
    const cases = mapping.map((entry) => `${asOperand(code)} == ${writeScalar(entry.old)} ? ${entry.code} : `);
    return `${cases.join('')}null`;
  }
  // A condition converts `"true"` as the argument did, which `== true` would not.
  const choice = `? ${whenTrue} : ${whenFalse}`;
  if (expression.kind === 'operation') return `${code} ${choice}`;
  if (whenNull === whenFalse) return `coalesce(${asArgument(code)}, false) ${choice}`;
  return `${asOperand(code)} == null ? ${whenNull} : ${asOperand(code)} ${choice}`;
}
