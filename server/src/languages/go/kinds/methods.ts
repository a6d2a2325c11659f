import type { Check, RuleContext } from '../../../engine/check/kind';
import { atLeast } from '../../../engine/model/version';
import { assertionAt, followsBlank } from '../assertions';
import type { GoFile } from '../file';
import { fileOf, hitAt, isBroken } from '../hits';
import { isConcrete, memberOf, receiverOf } from '../members';
import { parametersOf, type Node } from '../node';
import { neighboursHolding } from '../packages';
import type { MethodRequired } from '../schema';
import { referencesTo, refersTo } from '../scope';
import { expand, expandAll } from '../symbols';
import { isSameType, typeOf, type Type } from '../types';

/** Types from these packages are embedded for their own sake, and bring no method of a library's interface. */
const HELPERS = ['sync', 'github.com/stretchr/testify/mock'];

interface Implementer {
  readonly name: Node;
  readonly type: Type;
}

/** A type that implements an interface, and that is known to lack one of its new methods. */
export const methodRequired: Check<MethodRequired> = function* (context, spec) {
  const interfaces = expandAll(spec.interfaces, context.rule.upgrade.dependency);
  for (const { name, type } of [...assertedIn(fileOf(context), interfaces), ...recognised(context, spec, interfaces)]) {
    const isMissing = (method: string): boolean => {
      const { declarations, unread } = memberOf(type, method);
      return declarations.length === 0 && unread.every((each) => HELPERS.includes(each.package));
    };
    if (isConcrete(type) && !isBroken(name) && spec.methods.some(isMissing)) yield hitAt(name);
  }
};

function assertedIn(file: GoFile, interfaces: readonly string[]): Implementer[] {
  return referencesTo(file, interfaces, (offset) => followsBlank(file, offset)).flatMap((name) => {
    const type = typeOf(assertionAt(name)?.value);
    return type ? [{ name, type }] : [];
  });
}

function recognised(context: RuleContext, { recognise }: MethodRequired, interfaces: readonly string[]): Implementer[] {
  const { module, rule } = context;
  // Past the upgrade, a type that still lacks the method may well be one that nothing uses as the interface.
  if (!recognise || module.version === undefined || atLeast(module.version, rule.since)) return [];
  const file = fileOf(context);
  const parameter = expand(recognise.parameter, rule.upgrade.dependency);
  return file.declarations.flatMap((declaration) => {
    const method = declaration.function.name === recognise.methods[0] ? declaration.signature : undefined;
    const [name, type] = [method?.child('name'), method && receiverOf(method)];
    if (!method || !name || !type || !parametersOf(method).some((each) => refersTo(each.type, [parameter]))) return [];
    if (recognise.methods.some((each) => memberOf(type, each).declarations.length === 0)) return [];
    const asserted = neighboursHolding(file, type.name).flatMap((each) => assertedIn(each, interfaces));
    return asserted.some((other) => isSameType(other.type, type)) ? [] : [{ name, type }];
  });
}
