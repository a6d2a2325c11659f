import * as go from '../../../server/src/languages/go/api';
import { METHODS, ROLES, type Role } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';
import { implementationOf, isUntyped } from '../shared/webhooks/methods';
import { sitesOf } from '../shared/webhooks/sites';
import { reviveValidator } from '../shared/webhooks/warnings';

/** A type with webhook methods in the custom shape that nothing passes to the builder. */
interface Unregistered {
  readonly role: Role;
  readonly type: go.Type;
  readonly isUntyped: boolean;
}

export default go.defineRule({
  triggers: () => WebhookChain.triggers,
  *check({ file, root }) {
    const needsWarnings = root.version !== undefined && go.atLeast(root.version, '0.15.0');
    for (const chain of file.isTest ? [] : WebhookChain.allIn(file)) {
      const missing = ROLES.filter((role) => !chain.has(role));
      if (missing.length === 0 || !chain.isComplete || chain.start.isBroken) continue;
      const type = go.typeOf(chain.object);
      if (!type || !chain.objectCall) continue;
      const revival = needsWarnings ? reviveValidator(type, file) : undefined;
      if (revival) {
        const message = `The validation methods of \`${type.name}\` are never called: they return no warnings.`;
        yield { at: chain.key, message, ...revival };
        continue;
      }
      const found = missing.flatMap((role) => unregisteredFor(type, role, file) ?? []);
      if (!found[0]) continue;

      const edits = new go.Edits();
      const registrations = found.map((each) => registrationOf(each, type, chain, edits));
      edits.extendChain(chain.objectCall, registrations);
      const calls = found.map(({ role }) => `\`With${role}\``).join(' and ');
      const message = `The webhook methods of \`${found[0].type.name}\` are never called: the builder needs ${calls}.`;
      const risk = 'requests that pass untouched today may be changed or denied';
      yield { at: chain.key, message, fix: { title: `Register with ${calls}`, risk, edits, validFrom: 'any' } };
    }
  },
});

function unregisteredFor(apiType: go.Type, role: Role, file: go.File): Unregistered | undefined {
  const [name] = METHODS[role];
  const candidates = implementationOf(apiType, role, 'custom').methods
    ? [apiType]
    : implementersByApiType(file, go.searchAround(file, 'directory', name), name).get(apiType.id);
  for (const type of candidates) {
    const { methods } = implementationOf(type, role, 'custom');
    if (!methods || mayBeServed(apiType, role, file) || (type !== apiType && mayBeUsed(type, file))) continue;
    return { role, type, isUntyped: methods.flat().every(isUntyped) };
  }
  return undefined;
}

/** The receivers of the methods of one name, by the type that each takes its object as or casts it to. */
const implementersByApiType = go.defineIndex((file, name: string) =>
  (file.isTest ? [] : file.methods(name)).flatMap((method) => {
    const object = method.parameters()[1];
    const receiver = object && go.receiverOf(method);
    if (!receiver) return [];
    const casts = [...(method.topLevel.nodes[0]?.walk() ?? [])].filter(
      ({ type }) => type === 'type_assertion_expression',
    );
    const written = [object.type, ...casts.map((cast) => cast.child('type'))];
    return written.flatMap((each) => go.typeNamedBy(each) ?? []).map(({ id }) => [id, receiver] as const);
  }),
);

function mayBeServed(type: go.Type, role: Role, file: go.File): boolean {
  if (implementationOf(type, role, 'old').methods) return true;
  return sitesOf(type, file)
    .filter(({ object }) => !object.file.isTest)
    .some((site) => (site.kind === 'chain' ? !site.chain.isComplete || site.chain.has(role) : site.role === role));
}

/** Whether code outside tests uses a type, other than to declare it, its methods and its assertions. */
function mayBeUsed({ name }: go.Type, from: go.File): boolean {
  const isUse = (mention: go.Node): boolean => {
    const asserted = mention.closest('var_spec')?.child('type');
    const isReceiver = mention.closest('parameter_list')?.role === 'receiver';
    return !mention.as('name', 'type_spec') && !isReceiver && !(asserted && go.assertedValue(asserted));
  };
  const { items, unreadable } = go.filesHolding(from, 'repository', name);
  return unreadable.length > 0 || items.some((file) => !file.isTest && file.identifiers(name).some(isUse));
}

function registrationOf(
  { role, type, isUntyped }: Unregistered,
  apiType: go.Type,
  chain: WebhookChain,
  edits: go.Edits,
): string {
  const { file } = chain.start;
  const name = (type.package === go.packageOf(file) ? '' : edits.qualifierFor(type.package, file)) + type.name;
  const fresh = type.underlying?.type === 'struct_type' ? `&${name}{}` : `new(${name})`;
  const value = type === apiType && chain.object?.type === 'identifier' ? chain.object.text : fresh;
  return `${isUntyped ? chain.untypedMethod(role) : `With${role}`}(${value})`;
}
