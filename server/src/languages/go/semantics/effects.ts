import type { Node } from '../syntax/file';
import { meaningsOf } from './references';

/** Functions that only compute a value from their arguments or the environment. */
const PURE = /^(os\.Getenv|fmt\.Sprint\w*|(strings|strconv|path|path\/filepath|k8s\.io\/utils\/(ptr|pointer))\.\w+)$/;
const BUILT_IN = /^(len|make|new|string|u?int\d*)$/;

/** Whether it may matter when, or how often, an expression is evaluated. Getters such as `GetCache()` are trusted. */
export function hasEffects(expression: Node): boolean {
  const acts = (node: Node): boolean =>
    node.type === 'call_expression' ? !isPure(node) : node.type === 'unary_expression' && node.text.startsWith('<-');
  return [...expression.walk()].some((node) => acts(node) && node.enclosingFunction === expression.enclosingFunction);
}

function isPure(call: Node): boolean {
  const callee = call.child('function');
  const [meaning] = meaningsOf(callee);
  if (meaning) return BUILT_IN.test(callee?.text ?? '') || PURE.test(`${meaning.package}.${meaning.name}`);
  return /^Get[A-Z]/.test(callee?.child('field')?.text ?? '') && call.list('arguments').length === 0;
}
