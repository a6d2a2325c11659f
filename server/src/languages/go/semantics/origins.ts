import { assignedValue, isTarget, mayAssign } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { usesOfFunction } from './function-uses';
import { typeOf } from './inference';
import { literalsOf } from './literals';
import { declarationOf, meaningsOf } from './references';
import { usesOf, variableAt, type Binding } from './scope';
import { receiverOf } from './types';
import { writesOfField, writesOfVariable } from './writes';

/** Where a value comes from: back through variables, constants, fields, flags, parameters and results. */

export interface Origin {
  /** An expression that cannot be followed further, such as a literal. Undefined if there is none to show. */
  readonly value: Node | undefined;
  /** The expressions that the value passes through, from the origin to the one that was asked about. */
  readonly trail: readonly Node[];
}

interface Step {
  readonly node: Node;
  /** What is wanted is not the node but this path of fields in it. */
  readonly fields: readonly string[];
  /** The calls whose results led here, innermost first. They give the parameters their values. */
  readonly calls: readonly Node[];
}

/** Where to go on from a step. Undefined stands for a value that cannot be followed. */
type Next = (Pick<Step, 'node'> & Partial<Step>) | undefined;

/** Recursive functions and types would lead on for ever. */
const MAX_STEPS = 2000;
const MAX_NESTING = 8;

/** The functions of the package `flag`, and of those modelled on it. Their last arguments are a default and a text. */
const FLAG = /^String(Slice|Array)?(Var)?P?$/;

/**
 * All that an expression may hold, or one field of it. A slice or a map stands for its elements. A value is not followed
 * into tests, nor far out of them.
 */
export function originsOf(expression: Node, field?: string): Origin[] {
  const origins: Origin[] = [];
  const seen = new Set<string>();
  const pending: (Step & Pick<Origin, 'trail'>)[] = [
    { node: expression, fields: field ? [field] : [], calls: [], trail: [expression] },
  ];
  for (const step of pending) {
    const { node, fields, calls, trail } = step;
    const key = [node.id, node.type, calls[0]?.id, ...fields].join(' ');
    if (seen.has(key) || (node.file.isTest && !expression.file.isTest)) continue;
    seen.add(key);
    const leavesTests = expression.file.isTest && !node.file.isTest;
    const isTooFar = leavesTests || pending.length > MAX_STEPS || fields.length + calls.length > MAX_NESTING;
    for (const next of isTooFar ? [undefined] : stepsBack(step)) {
      if (next) pending.push({ ...step, ...next, trail: [next.node, ...trail] });
      else origins.push({ value: fields.length === 0 ? node : undefined, trail });
    }
  }
  return origins;
}

const to = (node: Node | undefined, rest: Partial<Step> = {}): Next => node && { ...rest, node };

function stepsBack(step: Step): Next[] {
  const { node } = step;
  switch (node.type) {
    case 'parenthesized_expression':
    case 'variadic_argument':
      return [to(node.children[0])];
    case 'unary_expression':
      return [/^[&*]/.test(node.text) ? to(node.child('operand')) : undefined];
    case 'index_expression':
      return [to(node.child('operand'))];
    case 'composite_literal':
    case 'literal_value':
      return intoLiteral(step);
    case 'call_expression':
      return intoCall(step);
    case 'identifier':
    case 'selector_expression':
      return behindName(step);
    default:
      return [undefined];
  }
}

function intoLiteral({ node, fields: [field, ...fields] }: Step): Next[] {
  const body = node.child('body') ?? node;
  if (/^(slice|map|\w*array)_type$/.test(typeOf(node)?.underlying?.type ?? '')) {
    return body.children.map((element) => to(element.type === 'keyed_element' ? element.child('value') : element));
  }
  return [field === undefined ? undefined : to(body.valueAt(field), { fields })];
}

function intoCall({ node: call, calls }: Step): Next[] {
  const callee = call.child('function');
  if (callee?.text === 'append' || callee?.text === 'string') return call.list('arguments').map((each) => to(each));
  const signature = typeOf(callee)?.underlying;
  const declaration = signature?.type.endsWith('_declaration') ? signature.topLevel.nodes[0] : signature;
  if (!declaration?.isFunction) return [undefined, ...defaultOfFlag(call)];
  const results = declaration.returnedValues.filter(({ index }) => index === 0);
  return results.length > 0 ? results.map((result) => to(result, { calls: [call, ...calls] })) : [undefined];
}

function defaultOfFlag(call: Node | undefined): Next[] {
  const given = call?.list('arguments') ?? [];
  return given.length >= 3 && FLAG.test(call?.child('function')?.lastName.text ?? '') ? [to(given.at(-2))] : [];
}

function behindName(step: Step): Next[] {
  const { node, fields } = step;
  const local = variableAt(node);
  if (local) return behindLocal(local, step);
  const [meaning] = meaningsOf(node);
  if (meaning) {
    const global = declarationOf(node.file, meaning);
    if (!global) return [undefined];
    const writes = global.declaration.type === 'var_spec' ? writesOfVariable(global.name, node.file) : [];
    return [initialValue(global), ...writes.flatMap(writtenValues)];
  }
  const [owner, field] = [node.child('operand'), node.lastName.text];
  const { writes } = writesOfField(typeOf(owner), field, node.file);
  return [to(owner, { fields: [field, ...fields] }), ...writes.flatMap(writtenValues)];
}

function initialValue({ declaration, value, index }: Binding): Next {
  return index === (declaration.type === 'range_clause' ? 1 : 0) ? to(value) : undefined;
}

function writtenValues(target: Node): Next[] {
  if (!isTarget(target)) return [undefined, ...defaultOfFlag(target.parent?.passedTo?.parent)];
  const value = assignedValue(target);
  const isPlain = value?.index === target.index && /^:?=/.test(operatorAfter(target));
  return [isPlain ? to(value) : undefined];
}

function operatorAfter({ file, parent }: Node): string {
  const { start } = file.tokenAt(parent?.end ?? 0);
  return file.text.slice(start, start + 2);
}

function behindLocal(local: Binding, step: Step): Next[] {
  const { node: use } = step;
  const writes = usesOf(local).filter(mayAssign);
  const earlier = writes.filter((write) => (assignedValue(write) ?? write).end <= use.start);
  // An assignment in a block around the use has replaced whatever came before.
  const last = earlier.findLastIndex((write) => isTarget(write) && use.end <= (blockOf(write)?.end ?? 0));
  if (last !== -1) return earlier.slice(last).flatMap(writtenValues);
  // The source does not show in which order closures run, such as the `BeforeEach` blocks of a test.
  const inClosures = writes.filter(
    ({ enclosingFunction }) => enclosingFunction?.id !== local.name.enclosingFunction?.id,
  );
  if (inClosures.length > 1) return [undefined];
  const first = local.declaration.type.endsWith('parameter_declaration')
    ? argumentsFor(local, step)
    : [initialValue(local)];
  return [...first, ...[...earlier, ...inClosures].flatMap(writtenValues)];
}

function blockOf(target: Node): Node | undefined {
  return target.parent?.parent?.parent;
}

function argumentsFor({ name, declaration }: Binding, { calls: [entered, ...calls] }: Step): Next[] {
  const [role, owner] = [declaration.parent?.role, declaration.parent?.parent];
  if (!owner || role === 'result') return [undefined];
  const position = owner.parameters().findIndex((parameter) => parameter.name === name);
  const end = declaration.type === 'variadic_parameter_declaration' ? undefined : position + 1;
  const passedBy = (call: Node | undefined): Next[] => {
    const passed =
      role === 'receiver' ? [call?.child('function')?.child('operand')] : call?.list('arguments').slice(position, end);
    return (passed ?? [undefined]).map((each) => to(each, { calls }));
  };
  const callee = typeOf(entered?.child('function'))?.underlying;
  if (callee?.file.path === owner.file.path && callee.start === owner.start) return passedBy(entered);
  const { uses, mayBeMore } = usesOfFunction(owner);
  const passed = uses.flatMap(({ call }) => passedBy(call));
  if (uses.length > 0 && !mayBeMore) return passed;
  // A method that is called through an interface may have any value of its type as the receiver.
  const type = role === 'receiver' ? receiverOf(owner) : undefined;
  return [...passed, ...(type ? literalsOf(type) : []).map((literal) => to(literal)), undefined];
}
