import {
  defineRule,
  assertionAt,
  Draft,
  goFile,
  type GoFile,
  fileOf,
  hitAt,
  isBroken,
  receiverOf,
  withBody,
  parametersOf,
  type Node,
  isTest,
  neighboursHolding,
  packageOf,
  pathsHolding,
  searchRootOf,
  isSameType,
  typeNamedBy,
  typeOf,
  underlying,
  type Type,
  unlessSkipped,
} from '../../../server/src/languages/go/api';
import { chainsIn, stepsFor, untypedMethodFor, type Chain } from '../shared/webhooks/chains';
import { METHODS, ROLES, type Role } from '../shared/webhooks/library';
import { implementationOf, isUntyped } from '../shared/webhooks/methods';
import { sitesOf } from '../shared/webhooks/sites';

/** Methods in the new style that nothing passes to the builder. */
interface Orphan {
  readonly role: Role;
  readonly type: Type;
  readonly untyped: boolean;
}

export default defineRule({
  triggers: () => [['WebhookManagedBy']],
  *check(context) {
    const file = fileOf(context);
    for (const chain of isTest(file) ? [] : chainsIn(file)) {
      const open = ROLES.filter((role) => stepsFor(chain, role).length === 0);
      const type = open.length > 0 && chain.closed && !isBroken(chain.start) ? typeOf(chain.object) : undefined;
      if (!type || !chain.naming) continue;
      const orphans = open.flatMap((role) => orphanFor(type, role, file) ?? []);
      const [first] = orphans;
      if (!first) continue;

      const draft = new Draft();
      draft.chain(
        chain.naming,
        orphans.map((orphan) => registration(draft, chain, orphan, type)),
      );
      const calls = orphans.map(({ role }) => `\`With${role}\``).join(' and ');
      const message = `The webhook methods of \`${first.type.name}\` are never called: the builder needs ${calls}.`;
      const title = `Register with ${calls}, but requests that pass untouched today may be changed or denied`;
      yield hitAt(chain.key, { title, safety: 'review', edits: draft.edits() }, message);
    }
  },
});

function orphanFor(type: Type, role: Role, file: GoFile): Orphan | undefined {
  const own = implementationOf(type, role, 'custom');
  const candidates = typeof own === 'string' ? separateImplementers(type, role, file) : [type];
  for (const candidate of candidates) {
    const methods = implementationOf(candidate, role, 'custom');
    if (typeof methods === 'string' || isServed(type, role, file)) continue;
    if (candidate !== type && isMentioned(candidate, file)) continue;
    const untyped = methods.flat().every(isUntyped);
    return { role, type: candidate, untyped };
  }
  return undefined;
}

/** The types in the chain's package whose methods take their object as the API type. */
function separateImplementers(type: Type, role: Role, file: GoFile): Type[] {
  const [name = ''] = METHODS[role];
  return neighboursHolding(file, name)
    .filter((each) => !isTest(each))
    .flatMap((each) => each.declarations)
    .filter(({ function: heading, text }) => heading.name === name && heading.receiver && text.includes(type.name))
    .flatMap(({ signature }) => {
      const receiver = signature && parametersOf(signature).length > 1 ? receiverOf(signature) : undefined;
      if (!signature || !receiver) return [];
      const casts = [...(withBody(signature)?.walk() ?? [])].filter(
        (node) => node.type === 'type_assertion_expression',
      );
      const written = [parametersOf(signature)[1]?.type, ...casts.map((cast) => cast.child('type'))];
      return written.some((each) => isSameType(typeNamedBy(each), type)) ? [receiver] : [];
    });
}

function isServed(type: Type, role: Role, file: GoFile): boolean {
  if (typeof implementationOf(type, role, 'old') !== 'string') return true;
  return sitesOf(type, file).some((site) => {
    if (isTest(site.object.file)) return false;
    return site.kind === 'chain' ? !site.chain.closed || stepsFor(site.chain, role).length > 0 : site.role === role;
  });
}

/** Whether code outside tests uses a type, other than to declare it, its methods and its assertions. */
function isMentioned(type: Type, { project, path }: GoFile): boolean {
  if (!project) return true;
  const isUse = (name: Node): boolean => {
    const spec = name.closest('var_spec')?.child('type');
    return (
      !name.as('name', 'type_spec') &&
      name.closest('parameter_list')?.role !== 'receiver' &&
      !(spec && assertionAt(spec))
    );
  };
  return pathsHolding(project, searchRootOf(project, path), [type.name]).some(
    (each) =>
      !isTest({ path: each }) &&
      (unlessSkipped(() => goFile(project, each).identifiers(type.name).some(isUse)) ?? true),
  );
}

function registration(draft: Draft, chain: Chain, { role, type, untyped }: Orphan, apiType: Type): string {
  const { file } = chain.start;
  const qualifier = type.package === packageOf(file) ? '' : draft.qualify(type.package, file);
  const fresh =
    underlying(type)?.type === 'struct_type' ? `&${qualifier}${type.name}{}` : `new(${qualifier}${type.name})`;
  const value = type === apiType && chain.object?.type === 'identifier' ? chain.object.text : fresh;
  return `${untyped ? untypedMethodFor(chain, role) : `With${role}`}(${value})`;
}
