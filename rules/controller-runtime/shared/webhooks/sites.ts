import {
  unlessSkipped,
  type Query,
  assertionAt,
  type Assertion,
  goFile,
  type GoFile,
  callOf,
  type Node,
  pathsHolding,
  searchRootOf,
  referencesTo,
  identityOf,
  type Type,
  dynamicTypeOf,
} from '../../../../server/src/languages/go/api';
import { chainsIn, type Chain } from './chains';
import { ADMISSION, inBothPackages, ROLES, WEBHOOK, type Role } from './library';

/** The places that tie an API type to a webhook, anywhere in the repository. */
export type Site = { readonly object: Node } & (
  | { readonly kind: 'chain'; readonly chain: Chain }
  | { readonly kind: 'assertion'; readonly role: Role; readonly assertion: Assertion }
  | { readonly kind: 'variable'; readonly role: Role; readonly spec: Node }
  | {
      readonly kind: 'old-constructor' | 'constructor';
      readonly role: Role;
      readonly callee: Node;
      readonly call: Node;
    }
);

export const OLD_CONSTRUCTORS: Readonly<Record<Role, string>> = {
  Defaulter: `${ADMISSION}.DefaultingWebhookFor`,
  Validator: `${ADMISSION}.ValidatingWebhookFor`,
};

/** Since 0.23 these names are back with type arguments, as something else. */
export function oldInterfacesIn(file: GoFile, role: Role): Node[] {
  return referencesTo(
    file,
    inBothPackages(role),
    (offset) => !/^\s*\[/.test(file.text.slice(offset + role.length, offset + role.length + 8)),
  );
}

/** The value in a function's `var name Interface = value`. */
export function valueDeclaredAs(reference: Node): Node | undefined {
  const spec = reference.as('type', 'var_spec');
  const [name, other] = spec?.all('name') ?? [];
  return name && !other && name.text !== '_' && spec?.closest('block') ? spec.list('value')[0] : undefined;
}

function sitesIn(file: GoFile): Site[] {
  const sites = chainsIn(file).flatMap((chain): Site[] =>
    chain.object ? [{ kind: 'chain', chain, object: chain.object }] : [],
  );
  for (const role of ROLES) {
    const references = oldInterfacesIn(file, role);
    for (const assertion of references.flatMap((reference) => assertionAt(reference) ?? [])) {
      sites.push({ kind: 'assertion', role, assertion, object: assertion.value });
    }
    for (const reference of references) {
      const [spec, object] = [reference.parent, valueDeclaredAs(reference)];
      if (spec && object) sites.push({ kind: 'variable', role, spec, object });
    }
    const constructors = [
      ['old-constructor', OLD_CONSTRUCTORS[role], -1],
      ['constructor', `${ADMISSION}.WithCustom${role}`, 1],
    ] as const;
    for (const [kind, symbol, position] of constructors) {
      for (const callee of referencesTo(file, [symbol])) {
        const call = callOf(callee);
        const object = call?.list('arguments').at(position);
        if (call && object) sites.push({ kind, role, callee, call, object });
      }
    }
  }
  return sites;
}

function identityAt(site: Site): string | undefined {
  const type = dynamicTypeOf(site.object);
  return type && identityOf(type);
}

const typesByFile: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, path) =>
    unlessSkipped(() => sitesIn(goFile(project, path)).flatMap((site) => identityAt(site) ?? [])) ?? [],
};

const filesByType: Query<ReadonlyMap<string, readonly string[]>> = {
  keep: 'facts',
  compute(project, root) {
    const files = new Map<string, string[]>();
    for (const path of pathsHolding(project, root, ['WebhookManagedBy', WEBHOOK])) {
      for (const type of new Set(project.get(typesByFile, path))) files.set(type, [...(files.get(type) ?? []), path]);
    }
    return files;
  },
};

/** A type's sites, in an order that does not depend on which file asks. */
export function sitesOf(type: Type, from: GoFile): Site[] {
  const { project } = from;
  const identity = identityOf(type);
  const paths = project?.get(filesByType, searchRootOf(project, from.path)).get(identity) ?? [];
  return [...new Set([...paths, from.path])].sort().flatMap((path) => {
    const file = path === from.path || !project ? from : goFile(project, path);
    return sitesIn(file).filter((site) => identityAt(site) === identity);
  });
}
