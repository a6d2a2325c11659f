import * as go from '../../../../server/src/languages/go/api';
import { IMPORTS, PRUNING_OPTION, ROLES, type Role } from '../library';
import { adapterSource } from './adapter-source';
import { implementationOf, oldMethodsOf } from './methods';
import { sitesOf, type Site } from './sites';

/**
 * One fix for everything that ties an API type to the old interfaces: an adapter that forwards to its methods, each
 * registration, and each assertion. All of the type's findings get the same edits, so they are applied once.
 */

/** A site that relies on the old methods, and for which roles. */
type Registration = Site & { readonly roles: readonly Role[] };

interface Adapter {
  readonly name: string;
  readonly home: go.File;
  readonly roles: readonly Role[];
}

/** The roles that a site gets from the old methods alone. */
export function implicitRoles(site: Site): Role[] {
  const mayRely = (role: Role): boolean =>
    site.kind === 'chain'
      ? site.chain.isComplete && site.chain.mayLack(role)
      : site.kind === 'old-constructor' && site.role === role;
  return ROLES.filter((role) => mayRely(role) && oldMethodsOf(site.object, role));
}

/** The fix for the type of `object`, if it clears the finding at that site. */
export function adapterFix(context: go.Context, object: go.Node): go.Remedy {
  const type = go.dynamicTypeOf(object);
  if (!type) return { noFix: 'The type of this value cannot be read here.' };
  const sites = sitesOf(type, context.file);
  const registrations = sites.map((site) => ({ ...site, roles: implicitRoles(site) })).filter(({ roles }) => roles[0]);
  const noFix = registrations.map((each) => obstacleTo(each, type)).find(Boolean);
  if (noFix) return { noFix };

  const edits = new go.Edits();
  const adapters: Adapter[] = [];
  for (const [home, group] of groupByHome(registrations)) {
    const adapter = declareAdapter(edits, type, home, group, adapters);
    adapters.push(adapter);
    for (const each of group) register(edits, each, adapter, keepsPruning(context, each));
  }
  const updated = sites.filter((site) => {
    if (site.kind === 'variable') return dropInterface(edits, site.reference, registrations);
    // Without a registration, the assertion's compile error is all that stands between the user and a lost webhook.
    if (site.kind !== 'assertion' || site.object.isBroken || !isServed(site.role, sites, site.object.file))
      return false;
    updateAssertion(edits, site.reference, site.object, site.role, adapters);
    return true;
  });
  if (![...registrations, ...updated].some((site) => site.object.id === object.id)) {
    return { noFix: whyLeftOut(object, type) };
  }

  // Code that names an old interface or constructor cannot have been built since 0.20. Other code may be running.
  const mayBeRunning =
    context.stage === 'past' && sites.every(({ kind }) => kind === 'chain' || kind === 'constructor');
  const title = adapters.length > 0 ? `Register \`${type.name}\` through an adapter` : 'Delete the outdated assertion';
  const risk = mayBeRunning && 'a webhook that has been off since 0.20 will change or deny requests again';
  const validFrom = registrations.some((each) => keepsPruning(context, each)) ? '0.20.0' : '0.15.0';
  return { fix: { title, edits, risk, validFrom } };
}

function obstacleTo(site: Registration, type: go.Type): string | undefined {
  const { file, isBroken } = site.object;
  if (isBroken) return `A registration in \`${go.nameOf(file.path)}\` has a syntax error.`;
  if (go.packageOf(file) !== type.package && !go.isExported(type.name)) {
    return `\`${type.name}\` is not exported to the package that registers it.`;
  }
  for (const role of site.roles) {
    if (site.kind === 'chain' && site.chain.has(role)) {
      return `\`With${role}\` is called only in a branch. The other branches need an adapter.`;
    }
    const providers = oldMethodsOf(site.object, role)?.map((variants) => variants.map((method) => method.file));
    if (providers?.some((files) => !go.isAlwaysBuiltWith(file, files))) {
      return `The methods of \`${type.name}\` are in only some of the builds that register it.`;
    }
  }
  return undefined;
}

function whyLeftOut(object: go.Node, type: go.Type): string {
  if (object.closest('var_spec')?.child('name')?.text !== '_' && object.parent?.role === 'value') {
    return 'This variable is used for more than a registration. Give it an interface of its own.';
  }
  if (implementationOf(type, 'Validator', 'early').methods) {
    return `The validation methods of \`${type.name}\` must first return warnings, as they do since 0.15.`;
  }
  return `No registration of the old methods of \`${type.name}\` was found. Register an adapter before you delete this.`;
}

function isSamePackage(a: go.File, b: go.File): boolean {
  return a.directory === b.directory && a.packageName === b.packageName;
}

/** Whether a file can use what another declares, in every build. */
function canUse(file: go.File, home: go.File): boolean {
  return isSamePackage(file, home) && go.isAlwaysBuiltWith(file, [home]);
}

/** The registrations that can share an adapter, by the object of the one that it is declared after. */
function groupByHome(registrations: readonly Registration[]): Map<go.Node, Registration[]> {
  const groups = new Map<go.Node, Registration[]>();
  const constraints = ({ object }: Site): number => go.constraintsOf(object.file).length;
  for (const each of registrations.toSorted((a, b) => constraints(a) - constraints(b))) {
    const home = [...groups.keys()].find(({ file }) => canUse(each.object.file, file)) ?? each.object;
    groups.set(home, [...(groups.get(home) ?? []), each]);
  }
  return groups;
}

function declareAdapter(
  edits: go.Edits,
  type: go.Type,
  after: go.Node,
  group: readonly Registration[],
  others: readonly Adapter[],
): Adapter {
  const home = after.file;
  const isOwn = go.packageOf(home) === type.package;
  const qualified = isOwn ? type.name : edits.qualifierFor(type.package, home) + type.name;
  const name = go.unusedName(
    `${nameStem(type, isOwn)}Admission`,
    (each) =>
      others.some((other) => other.name === each && isSamePackage(other.home, home)) ||
      group.some(({ object }) => object.file.mentions(each)) ||
      go.isDeclaredInPackage(home, each),
  );
  const roles = ROLES.filter((role) => group.some((each) => each.roles.includes(role)));
  edits.declareAfter(
    after,
    edits.withImports(adapterSource(name, roles), IMPORTS, home).replaceAll('@type', qualified),
  );
  return { name, home, roles };
}

/** `dnsRecord` for `DNSRecord`, or `shopv1DNSRecord` in another package, where namesakes may be fixed at once. */
function nameStem(type: go.Type, isOwn: boolean): string {
  const folders = isOwn ? [] : type.package.split('/').slice(-2);
  const prefix = folders.filter((folder) => !/^apis?$/.test(folder)).join('');
  if (prefix === '') return type.name.replace(/^[A-Z]+(?=[A-Z][a-z]|$)|^./u, (capitals) => capitals.toLowerCase());
  return prefix.replace(/^[^a-z]+|[^a-z0-9]/gi, '').toLowerCase() + type.name;
}

/** The old defaulter pruned unknown fields. The option that keeps it so exists only from 0.20. */
function keepsPruning({ root, rootOf, bumpedTo }: go.Context, { object, roles }: Registration): boolean {
  const home = rootOf(object.file.path);
  const version = home.root === root.root ? (bumpedTo ?? root.version) : home.version;
  return roles.includes('Defaulter') && version !== undefined && go.atLeast(version, '0.20.0');
}

function register(edits: go.Edits, site: Registration, { name }: Adapter, prunes: boolean): void {
  const argumentsFor = (role: Role): string =>
    `${name}{}${role === 'Defaulter' && prunes ? `, ${edits.withImports(PRUNING_OPTION, IMPORTS, site.object)}` : ''}`;
  if (site.kind !== 'chain') {
    edits
      .replace(site.reference.lastName, `WithCustom${site.role}`)
      .append(site.object.parent, argumentsFor(site.role));
  } else if (site.chain.objectCall) {
    const calls = site.roles.map((role) => `${site.chain.untypedMethod(role)}(${argumentsFor(role)})`);
    edits.extendChain(site.chain.objectCall, calls);
  }
}

/** Drops the old interface from a variable that only carries the object to a registration. Tells whether it did. */
function dropInterface(edits: go.Edits, reference: go.Node, registrations: readonly Registration[]): boolean {
  const name = reference.parent?.child('name');
  const uses = go.usesOf(name);
  const isRegistered = (use: go.Node): boolean => registrations.some(({ object }) => object.id === use.id);
  if (!name || uses.length === 0 || !uses.every(isRegistered)) return false;
  edits.splice(name.file, { start: name.end, end: reference.end }, '');
  return true;
}

function updateAssertion(
  edits: go.Edits,
  reference: go.Node,
  value: go.Node,
  role: Role,
  adapters: readonly Adapter[],
): void {
  const adapter = adapters.find(({ home, roles }) => roles.includes(role) && canUse(value.file, home));
  // A name without a qualifier may be the last use of a dot import, so that assertion has to stay.
  if (adapter || reference === reference.lastName) {
    edits.replace(reference.lastName, `Custom${role}`).replace(value, adapter ? `${adapter.name}{}` : 'nil');
  } else edits.removeSpec(reference.parent);
}

/** Whether a role is served once the fix is applied. A registration in a test does not count for other code. */
function isServed(role: Role, sites: readonly Site[], asserting: go.File): boolean {
  return sites.some((site) => {
    if (site.object.file.isTest && !asserting.isTest) return false;
    const isExplicit = site.kind === 'chain' ? site.chain.has(role) : site.kind === 'constructor' && site.role === role;
    return isExplicit || implicitRoles(site).includes(role);
  });
}
