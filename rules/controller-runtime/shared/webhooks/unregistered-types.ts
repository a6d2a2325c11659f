import {
  unlessSkipped,
  type Query,
  goFile,
  type GoFile,
  embeddedTypes,
  isConcrete,
  receiverOf,
  moduleRoots,
  callOf,
  type Node,
  isTest,
  pathsHolding,
  meaningsOf,
  identityOf,
  isOneOf,
  typeOf,
} from '../../../../server/src/languages/go/api';
import { METHODS, OBJECT_META, ROLES, type Role } from './library';
import { hasStyle, implementationOf } from './methods';
import { sitesOf } from './sites';

interface OldMethods {
  readonly identity: string;
  readonly name: string;
  readonly role: Role;
}

interface FileFacts {
  /** The API types that have old methods here, and that no registration names. */
  readonly declared: readonly OldMethods[];
  /** The types whose old methods are called here. `ANY` stands for a call through an interface. */
  readonly called: readonly Omit<OldMethods, 'name'>[];
}

const ANY = '*';

function factsOf(file: GoFile, role: Role): FileFacts {
  const [method = ''] = METHODS[role];
  const declared = file.declarations.flatMap((declaration): OldMethods[] => {
    const signature = declaration.function.name === method ? declaration.signature : undefined;
    const type = signature && receiverOf(signature);
    if (!type || !embeddedTypes(type).some((each) => isOneOf(each, [OBJECT_META]))) return [];
    if (typeof implementationOf(type, role, 'old') === 'string') return [];
    const isRegistered = sitesOf(type, file).some(({ kind, object }) => kind !== 'assertion' && !isTest(object.file));
    return isRegistered ? [] : [{ identity: identityOf(type), name: type.name, role }];
  });
  const called = file
    .identifiers(method, (offset) => file.text.startsWith('()', offset + method.length))
    // `ValidateUpdate` often calls `ValidateCreate`, which shows nothing about who calls either.
    .filter((name) => callOf(name) && !isInOldMethod(name, role))
    .flatMap((name) => {
      const operand = name.parent?.child('operand');
      if (!operand || meaningsOf(name.parent ?? name).length > 0) return [];
      const type = typeOf(operand);
      return [{ identity: type && isConcrete(type) ? identityOf(type) : ANY, role }];
    });
  return { declared, called };
}

function isInOldMethod(node: Node, role: Role): boolean {
  const signature = node.file.declarationAt(node.start)?.signature;
  const name = signature?.child('name')?.text ?? '';
  return signature !== undefined && METHODS[role].includes(name) && hasStyle(signature, 'old');
}

const factsByFile: Query<readonly FileFacts[]> = {
  keep: 'facts',
  compute: (project, path) => unlessSkipped(() => ROLES.map((role) => factsOf(goFile(project, path), role))) ?? [],
};

const unregisteredByModule: Query<readonly OldMethods[]> = {
  keep: 'facts',
  compute(project, root) {
    const facts = pathsHolding(project, root, ['Default()', 'ValidateCreate()'])
      .filter((path) => !isTest({ path }))
      .flatMap((path) => project.get(factsByFile, path));
    const called = new Set(facts.flatMap((each) => each.called).map(({ role, identity }) => `${role} ${identity}`));
    return facts
      .flatMap((each) => each.declared)
      .filter(({ role, identity }) => !called.has(`${role} ${identity}`) && !called.has(`${role} ${ANY}`));
  },
};

/** The names of the module's API types whose old methods nothing calls, and that no readable registration names. */
export function unregisteredTypes({ project, directory }: GoFile, roles: readonly Role[]): string[] {
  const all = project?.get(unregisteredByModule, project.get(moduleRoots, directory) ?? directory) ?? [];
  return [...new Set(all.filter(({ role }) => roles.includes(role)).map(({ name }) => name))];
}
