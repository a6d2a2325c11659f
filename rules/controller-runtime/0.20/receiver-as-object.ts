import {
  defineRule,
  Draft,
  fileOf,
  hitAt,
  type Remedy,
  embeddedTypes,
  memberOf,
  receiverOf,
  withBody,
  callOf,
  parametersOf,
  type Node,
  isOneOf,
  typeOf,
  underlying,
  type Type,
  usesOfName,
} from '../../../server/src/languages/go/api';
import { customMethodsIn, receiverName } from '../shared/webhooks/custom-methods';
import { METHODS, OBJECT_META } from '../shared/webhooks/library';
import { isUntyped } from '../shared/webhooks/methods';

/** An empty name in a log line is a blemish, not a broken webhook. */
const LOGGING = /^(Info|Debug|Warn|Trace|Print)(f|ln|S|w)?$|^(WithValues|Error|ErrorS)$/;
/** How many calls deep to look for a read of the receiver. */
const DEPTH = 4;

export default defineRule({
  triggers: () => [Object.values(METHODS).flat(), ['context']],
  *check(context) {
    const isApiType = (signature: Node): boolean => {
      const type = receiverName(signature) && receiverOf(signature);
      return type !== undefined && embeddedTypes(type).some((each) => isOneOf(each, [OBJECT_META]));
    };
    for (const method of customMethodsIn(fileOf(context), Object.values(METHODS).flat(), isApiType)) {
      const type = receiverOf(method);
      const use = type && firstRead(receiverName(method), type, DEPTH);
      if (!use) continue;
      const message = `\`${use.text}\` is the empty value that was registered, not the \`${type.name}\` in the request.`;
      yield hitAt(use, rebind(method), message);
    }
  },
});

/** The first use of a variable that depends on the object's data, unless the variable is assigned before it. */
function firstRead(variable: Node | undefined, type: Type, depth: number): Node | undefined {
  for (const use of depth > 0 ? usesOfName(variable) : []) {
    if (use.parent?.role === 'left' && use.parent.type === 'expression_list') return undefined;
    if (!isLogged(use) && readsData(use, type, depth)) return use;
  }
  return undefined;
}

function isLogged(use: Node): boolean {
  for (let list = use.closest('argument_list'); list; list = list.closest('argument_list')) {
    if (LOGGING.test(list.parent?.child('function')?.child('field')?.text ?? '')) return true;
  }
  return false;
}

function readsData(use: Node, type: Type, depth: number): boolean {
  const selected = use.as('operand', 'selector_expression')?.child('field');
  if (!selected) {
    const signature = underlying(typeOf(use.parent?.as('arguments', 'call_expression')?.child('function')));
    const callee = signature?.type.endsWith('_declaration') ? withBody(signature) : undefined;
    const parameter = callee && parametersOf(callee)[use.parent?.children.indexOf(use) ?? 0];
    return firstRead(parameter?.name, type, depth - 1) !== undefined;
  }
  const [member] = memberOf(type, selected.text).declarations;
  // What the package does not declare is promoted from the metadata. The kind is the same for every object.
  if (!member) return !/Kind|APIVersion/.test(selected.text);
  if (member.type === 'field_declaration') return /json:"(?!-")/.test(member.child('tag')?.text ?? '');
  const method = callOf(selected) && withBody(member);
  return method !== undefined && firstRead(receiverName(method), type, depth - 1) !== undefined;
}

function rebind(method: Node): Remedy {
  const [receiver] = parametersOf(method, 'receiver');
  const object = parametersOf(method).at(-1)?.name;
  const [first] = method.list('body');
  if (!receiver?.name || !first || !object || object.text === '_' || receiver.type.type !== 'pointer_type') {
    return 'The method needs a pointer receiver and a name for its last parameter.';
  }
  const value = isUntyped(method) ? `${object.text}.(${receiver.type.text})` : object.text;
  const draft = new Draft().insertBefore(first, `${receiver.name.text} = ${value}`);
  const title = `Take \`${receiver.name.text}\` from \`${object.text}\`, but the webhook's answers will change`;
  return { title, safety: 'review', edits: draft.edits() };
}
