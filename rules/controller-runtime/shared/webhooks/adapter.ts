import {
  atLeast,
  constraintsOf,
  directoryOf,
  Draft,
  dynamicTypeOf,
  fileOf,
  identityOf,
  isAlwaysBuiltWith,
  isBroken,
  isDeclaredNear,
  isExported,
  isTest,
  lastName,
  nameOf,
  packageOf,
  usesOfName,
  withRisks,
  type Fix,
  type GoFile,
  type Node,
  type Remedy,
  type RuleContext,
  type SourceFile,
  type Type,
} from '../../../../server/src/languages/go/api';
import { adapterSource } from './adapter-source';
import { stepsFor, untypedMethodFor } from './chains';
import { IMPORTS, PRUNING_OPTION, ROLES, type Role } from './library';
import { implementationOf } from './methods';
import { sitesOf, type Site } from './sites';

/**
 * One fix for everything that ties an API type to the old interfaces: an adapter that forwards to its methods, each
 * registration, and each assertion. All of the type's findings get the same edits, so they are applied once.
 */

/** A site that relies on the old methods, and for which roles. */
interface Need {
  readonly site: Site;
  readonly roles: readonly Role[];
}

interface Adapter {
  readonly name: string;
  readonly home: GoFile;
  readonly roles: readonly Role[];
}

interface Plan {
  readonly fix: Fix;
  /** The sites whose findings it clears. */
  readonly handled: readonly Site[];
}

/** By type. Each check of a file has a `SourceFile` of its own, so a plan is shared by that check's rules and no longer. */
const plans = new WeakMap<SourceFile, Map<string, Plan | string>>();

/** The roles that a site gets from the old methods alone. */
export function implicitRoles(site: Site): Role[] {
  const open = ROLES.filter((role) =>
    site.kind === 'chain'
      ? site.chain.closed && stepsFor(site.chain, role).every((step) => step.conditional)
      : site.kind === 'old-constructor' && site.role === role,
  );
  return open.filter((role) => typeof implementationOf(dynamicTypeOf(site.object), role, 'old') !== 'string');
}

/** The fix for the type of `object`, if it clears the finding at that site. */
export function adapterFix(context: RuleContext, object: Node): Remedy {
  const type = dynamicTypeOf(object);
  if (!type) return 'The type of this value cannot be read here.';
  const key = identityOf(type);
  const known = plans.get(context.file) ?? new Map<string, Plan | string>();
  const plan = known.get(key) ?? planFor(context, type);
  plans.set(context.file, known.set(key, plan));
  if (typeof plan === 'string') return plan;
  if (plan.handled.some((site) => site.object.is(object))) return plan.fix;
  if (object.closest('var_spec')?.child('name')?.text !== '_' && object.parent?.role === 'value') {
    return 'This variable is used for more than a registration. Give it an interface of its own.';
  }
  if (typeof implementationOf(type, 'Validator', 'early') !== 'string') {
    return `The validation methods of \`${type.name}\` must first return warnings, as they do since 0.15.`;
  }
  return `No registration of the old methods of \`${type.name}\` was found. Register an adapter before you delete this.`;
}

/** A plan, or why there can be none. */
function planFor(context: RuleContext, type: Type): Plan | string {
  const sites = sitesOf(type, fileOf(context));
  const needs = sites.map((site) => ({ site, roles: implicitRoles(site) })).filter(({ roles }) => roles.length > 0);
  const obstacle = needs.map((need) => obstacleTo(need, type)).find((each) => each !== undefined);
  if (obstacle !== undefined) return obstacle;

  const draft = new Draft();
  const adapters: Adapter[] = [];
  const handled = needs.map(({ site }) => site);
  for (const group of groupByHome(needs)) {
    const adapter = declare(draft, type, group, adapters);
    adapters.push(adapter);
    for (const need of group) register(draft, need, adapter, offersPruning(context, need.site.object.file));
  }
  for (const site of sites) {
    if (site.kind === 'variable' && loosen(draft, site.spec, needs)) handled.push(site);
    // Without a registration, the assertion's compile error is all that stands between the user and a lost webhook.
    if (site.kind !== 'assertion' || isBroken(site.object) || !isRegistered(site.role, sites, site.object.file))
      continue;
    const { asserted, value, whole } = site.assertion;
    const adapter = adapters.find(
      ({ home, roles }) =>
        roles.includes(site.role) && scopeOf(home) === scopeOf(whole.file) && isAlwaysBuiltWith(whole.file, [home]),
    );
    if (adapter) draft.replace(lastName(asserted), `Custom${site.role}`).replace(value, `${adapter.name}{}`);
    else if (asserted.children.length > 0) draft.remove(whole);
    // This may be the last use of a dot import, which cannot be told.
    else draft.replace(asserted, `Custom${site.role}`).replace(value, 'nil');
    handled.push(site);
  }

  const prunes = needs.some(
    ({ site, roles }) => roles.includes('Defaulter') && offersPruning(context, site.object.file),
  );
  const fix: Fix = {
    title: needs.length > 0 ? `Register \`${type.name}\` through an adapter` : 'Delete the outdated assertion',
    safety: 'safe',
    edits: draft.edits(),
    validFrom: prunes ? '0.20.0' : '0.15.0',
  };
  const risk = needs.some((need) => isSwitchedOff(context, need, sites))
    ? 'a webhook that has been off since 0.20 will change or deny requests again'
    : undefined;
  return { fix: withRisks(fix, risk), handled };
}

/** Code that names an old interface or constructor cannot have been built since 0.20. Other code may be running. */
function isSwitchedOff({ module }: RuleContext, { site }: Need, sites: readonly Site[]): boolean {
  const isPast = module.version !== undefined && atLeast(module.version, '0.20.0');
  return isPast && site.kind === 'chain' && sites.every(({ kind }) => kind === 'chain' || kind === 'constructor');
}

/** Drops the old interface from a variable that does nothing but carry the object to a registration. */
function loosen(draft: Draft, spec: Node, needs: readonly Need[]): boolean {
  const [name, type] = [spec.child('name'), spec.child('type')];
  const uses = usesOfName(name);
  const onlyRegistered = uses.length > 0 && uses.every((use) => needs.some(({ site }) => site.object.is(use)));
  if (!name || !type || !onlyRegistered) return false;
  draft.splice(spec.file, { start: name.end, end: type.end }, '');
  return true;
}

function obstacleTo({ site, roles }: Need, type: Type): string | undefined {
  const { file } = site.object;
  if (isBroken(site.object)) return `A registration in \`${nameOf(file.path)}\` has a syntax error.`;
  if (packageOf(file) !== type.package && !isExported(type.name)) {
    return `\`${type.name}\` is not exported to the package that registers it.`;
  }
  for (const role of roles) {
    if (site.kind === 'chain' && stepsFor(site.chain, role).length > 0) {
      return `\`With${role}\` is called only in a branch. The other branches need an adapter.`;
    }
    const methods = implementationOf(dynamicTypeOf(site.object), role, 'old');
    if (typeof methods === 'string') continue;
    if (
      !methods.every((variants) =>
        isAlwaysBuiltWith(
          file,
          variants.map((method) => method.file),
        ),
      )
    ) {
      return `The methods of \`${type.name}\` are in only some of the builds that register it.`;
    }
  }
  return undefined;
}

function scopeOf(file: GoFile): string {
  return `${directoryOf(file.path)} ${file.packageName}`;
}

/** Sites share an adapter if the first one's file is in every build that has the others. */
function groupByHome(needs: readonly Need[]): Need[][] {
  const groups: Need[][] = [];
  const constraints = ({ site }: Need): number => constraintsOf(site.object.file).length;
  for (const need of needs.toSorted((a, b) => constraints(a) - constraints(b))) {
    const { file } = need.site.object;
    const group = groups.find(([first]) => {
      const home = first?.site.object.file;
      return home && scopeOf(home) === scopeOf(file) && isAlwaysBuiltWith(file, [home]);
    });
    if (group) group.push(need);
    else groups.push([need]);
  }
  return groups;
}

function declare(draft: Draft, type: Type, group: readonly Need[], others: readonly Adapter[]): Adapter {
  const [first] = group;
  if (!first) throw new RangeError('An adapter needs a site.');
  const home = first.site.object.file;
  const own = packageOf(home) === type.package;
  const spelt = own ? type.name : draft.qualify(type.package, home) + type.name;

  // Fixes for namesakes from other packages are made at the same time, so the name tells the packages apart.
  const prefix = own
    ? ''
    : type.package
        .split('/')
        .slice(-2)
        .filter((part) => !/^apis?$/.test(part))
        .join('');
  const stem =
    prefix === '' ? lowerFirst(type.name) : prefix.replace(/^[^a-z]+|[^a-z0-9]/gi, '').toLowerCase() + type.name;
  const taken = (name: string): boolean =>
    others.some((other) => other.name === name && scopeOf(other.home) === scopeOf(home)) ||
    group.some(({ site }) => site.object.file.offsetsOf(name).length > 0) ||
    isDeclaredNear(home, name);
  let name = `${stem}Admission`;
  for (let count = 2; taken(name); count++) name = `${stem}Admission${count}`;

  const roles = ROLES.filter((role) => group.some((need) => need.roles.includes(role)));
  const source = draft.spell(adapterSource(name, roles), IMPORTS, home).replaceAll('@type', spelt);
  draft.declareAfter(first.site.object, source);
  return { name, home, roles };
}

/** `DNSRecord` gives `dnsRecord`. */
function lowerFirst(name: string): string {
  return name.replace(/^[A-Z]+(?=[A-Z][a-z]|$)|^./u, (capitals) => capitals.toLowerCase());
}

function register(draft: Draft, { site, roles }: Need, adapter: Adapter, prunes: boolean): void {
  const argumentsFor = (role: Role): string =>
    draft.spell(
      `${adapter.name}{}${role === 'Defaulter' && prunes ? `, ${PRUNING_OPTION}` : ''}`,
      IMPORTS,
      site.object,
    );
  if (site.kind === 'old-constructor') {
    draft.replace(lastName(site.callee), `WithCustom${site.role}`);
    if (site.object.parent) draft.append(site.object.parent, argumentsFor(site.role));
  } else if (site.kind === 'chain' && site.chain.naming) {
    draft.chain(
      site.chain.naming,
      roles.map((role) => `${untypedMethodFor(site.chain, role)}(${argumentsFor(role)})`),
    );
  }
}

/** The old defaulter pruned unknown fields. The option that keeps it so exists only from 0.20. */
function offersPruning({ module, moduleOf, bumpedTo }: RuleContext, file: GoFile): boolean {
  const home = moduleOf(file.path);
  const version = home.root === module.root ? (bumpedTo ?? module.version) : home.version;
  return version !== undefined && atLeast(version, '0.20.0');
}

/** Whether a role is served once the fix is applied. A registration in a test does not count for other code. */
function isRegistered(role: Role, sites: readonly Site[], asserting: GoFile): boolean {
  return sites.some((site) => {
    if (site.kind === 'assertion' || (isTest(site.object.file) && !isTest(asserting))) return false;
    const explicit =
      site.kind === 'chain' ? stepsFor(site.chain, role).length > 0 : site.kind === 'constructor' && site.role === role;
    return explicit || implicitRoles(site).includes(role);
  });
}
