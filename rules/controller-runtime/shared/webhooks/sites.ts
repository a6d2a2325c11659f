import * as go from '../../../../server/src/languages/go/api';
import { ADMISSION, inBothPackages, ROLES, WEBHOOK, type Role } from '../library';
import { WebhookChain } from './chains';

/** A place that ties an API object to a webhook. `reference` names the old interface, or the constructor. */
export type Site = { readonly object: go.Node } & (
  | { readonly kind: 'chain'; readonly chain: WebhookChain }
  | {
      readonly kind: 'assertion' | 'variable' | 'old-constructor' | 'constructor';
      readonly role: Role;
      readonly reference: go.Node;
    }
);

export const OLD_CONSTRUCTORS: Readonly<Record<Role, string>> = {
  Defaulter: `${ADMISSION}.DefaultingWebhookFor`,
  Validator: `${ADMISSION}.ValidatingWebhookFor`,
};

/** Since 0.23 these names are back with type arguments, as something else. */
export function oldInterfacesIn(file: go.File, role: Role): go.Node[] {
  return go.referencesTo(file, inBothPackages(role), (offset) => file.tokenAfterName(offset) !== '[');
}

/** From the `Interface` of a function's `var name Interface = value` to the value. */
export function valueDeclaredAs(reference: go.Node): go.Node | undefined {
  const spec = reference.as('type', 'var_spec');
  const [name, other] = spec?.all('name') ?? [];
  return name && !other && name.text !== '_' && spec?.closest('block') ? spec.list('value')[0] : undefined;
}

function* sitesIn(file: go.File): Generator<Site> {
  for (const chain of WebhookChain.allIn(file)) if (chain.object) yield { kind: 'chain', chain, object: chain.object };
  for (const role of ROLES) {
    for (const reference of oldInterfacesIn(file, role)) {
      const asserted = go.assertedValue(reference);
      const object = asserted ?? valueDeclaredAs(reference);
      if (object) yield { kind: asserted ? 'assertion' : 'variable', role, reference, object };
    }
    for (const reference of go.referencesTo(file, [OLD_CONSTRUCTORS[role], `${ADMISSION}.WithCustom${role}`])) {
      const isOld = reference.lastName.text !== `WithCustom${role}`;
      const object = reference.call?.list('arguments').at(isOld ? -1 : 1);
      if (object) yield { kind: isOld ? 'old-constructor' : 'constructor', role, reference, object };
    }
  }
}

const sitesByType = go.defineIndex((file) =>
  [...sitesIn(file)].flatMap((site) => {
    const type = go.dynamicTypeOf(site.object);
    return type ? [[type.id, site] as const] : [];
  }),
);

/** A type's sites anywhere in the repository, in an order that does not depend on which file asks. */
export function sitesOf(type: go.Type, from: go.File): Site[] {
  return sitesByType(from, go.searchAround(from, 'repository', 'WebhookManagedBy', WEBHOOK)).get(type.id);
}
