import * as go from '../../../server/src/languages/go/api';
import { METHODS } from '../shared/library';
import { customMethodsAmong, isApiType, isUntyped } from '../shared/webhooks/methods';

const NAMES = Object.values(METHODS).flat();
/** An empty name in a log line is a blemish, not a broken webhook. */
const LOGGING = /^(Info|Debug|Warn|Trace|Print)(f|ln|S|w)?$|^(WithValues|Error|ErrorS)$/;
/** How many calls deep to look for a read of the receiver. */
const MAX_DEPTH = 4;

export default go.defineRule({
  triggers: () => [NAMES, go.importTriggers(['context'])],
  *check({ file }) {
    const signatures = file.methods(...NAMES).filter((each) => each.parameters()[1] && isApiType(go.receiverOf(each)));
    for (const method of customMethodsAmong(signatures)) {
      const type = go.receiverOf(method);
      const at = type && firstRead(receiverName(method), type, MAX_DEPTH);
      if (!at) continue;
      const message = `\`${at.text}\` is the empty value that was registered, not the \`${type.name}\` in the request.`;
      yield { at, message, ...assignReceiver(method) };
    }
  },
});

function receiverName(method: go.Node | undefined): go.Node | undefined {
  return method?.parameters('receiver')[0]?.name;
}

/** The first use of a variable that depends on the object's data, unless the variable is assigned before it. */
function firstRead(variable: go.Node | undefined, type: go.Type, depth: number): go.Node | undefined {
  const uses = depth > 0 ? go.usesOf(variable) : [];
  const first = uses.find((use) => go.isTarget(use) || (!isLogged(use) && readsData(use, type, depth)));
  return first && !go.isTarget(first) ? first : undefined;
}

function isLogged(use: go.Node): boolean {
  for (let list = use.closest('argument_list'); list; list = list.closest('argument_list')) {
    if (LOGGING.test(list.parent?.child('function')?.child('field')?.text ?? '')) return true;
  }
  return false;
}

function readsData(use: go.Node, type: go.Type, depth: number): boolean {
  const selected = use.selectedName;
  if (!selected) return firstRead(go.parameterFor(use)?.name, type, depth - 1) !== undefined;
  const [member] = type.member(selected.text).declarations;
  // What the package does not declare is promoted from the metadata. The kind is the same for every object.
  if (!member) return !/Kind|APIVersion/.test(selected.text);
  if (member.type === 'field_declaration') return /json:"(?!-")/.test(member.child('tag')?.text ?? '');
  return firstRead(receiverName(selected.call && member.topLevel.nodes[0]), type, depth - 1) !== undefined;
}

function assignReceiver(method: go.Node): go.Remedy {
  const [receiver] = method.parameters('receiver');
  const object = method.parameters().at(-1)?.name?.text ?? '_';
  const [first] = method.list('body');
  if (!receiver?.name || !first || object === '_' || receiver.type.type !== 'pointer_type') {
    return { noFix: 'The method needs a pointer receiver and a name for its last parameter.' };
  }
  const value = isUntyped(method) ? `${object}.(${receiver.type.text})` : object;
  const edits = new go.Edits().insertBefore(first, `${receiver.name.text} = ${value}`);
  const title = `Take \`${receiver.name.text}\` from \`${object}\``;
  return { fix: { title, risk: "the webhook's answers will change", edits, validFrom: 'any' } };
}
