import * as z from 'zod';
import { isUsedAs } from '../semantics/implementers';
import { typeOf } from '../semantics/inference';
import { possibleReferences, referencesTo, refersTo } from '../semantics/references';
import { defineIndex, searchAround } from '../semantics/search';
import { receiverOf, typeNamedBy, type Type } from '../semantics/types';
import { assertedValue } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { splitSymbol } from '../syntax/names';
import { defineGoKind } from './define';
import { identifiersField, symbolField, symbolsField, symbolTriggers } from './fields';

const schema = z.strictObject({
  interfaces: symbolsField.describe('The interfaces that gained the methods.'),
  methods: identifiersField.describe('The new methods.'),
  lastParameter: symbolField
    .optional()
    .describe("The type of their last parameter. A type's own method of that name that takes another does not count."),
  without: z.array(symbolField).default([]).describe('Interfaces that a type may embed, and that lack the methods.'),
  recognise: z
    .strictObject({ methods: identifiersField, parameter: symbolField })
    .optional()
    .describe('Finds mocks that have no assertion: they have all of `methods`, and the first takes this `parameter`.'),
});

type MethodRequired = z.output<typeof schema>;

/** Types from these packages are embedded for their own sake, and bring no method of a library's interface. */
const HELPERS = ['sync', 'github.com/stretchr/testify/mock'];

interface Implementer {
  readonly at: Node;
  readonly type: Type;
}

export const methodRequired = defineGoKind({
  name: 'method-required',
  description:
    'Finds a type that is used as an interface and lacks its new method, or hides that with one of its own. There ' +
    'is no fix.',
  schema,
  triggers({ interfaces, recognise, methods, lastParameter }) {
    const [names = [], ...imports] = symbolTriggers(interfaces.concat(recognise?.parameter ?? []));
    return [lastParameter ? [...names, ...methods] : names, ...imports];
  },
  places: (file, { interfaces }) => possibleReferences(file, interfaces).filter((at) => followsBlank(file, at)),
  *check({ file, stage }, spec) {
    const { interfaces } = spec;
    const isIncomplete = ({ at, type }: Implementer): boolean =>
      type.isConcrete && !at.isBroken && spec.methods.some((method) => lacks(type, method, spec));
    const search = searchAround(file, 'directory', ...interfaces.map((symbol) => splitSymbol(symbol).name));
    const isUnasserted = ({ type }: Implementer): boolean => !assertionsByType(file, search, interfaces).has(type.id);

    yield* assertedIn(file, interfaces).filter(isIncomplete);
    // Past the upgrade, a type that still lacks the method may well be one that nothing uses as the interface.
    const mocks = mocksIn(file, spec).filter(isIncomplete).filter(isUnasserted);
    yield* mocks.filter(({ type }) => stage === 'before' || isUsedAs(type, spec));
    // Many a struct embeds an interface only to call it, and is free to reuse the name of one of its methods.
    const wrappers = wrappersIn(file, spec).filter(isIncomplete).filter(isUnasserted);
    yield* wrappers.filter(({ type }) => isUsedAs(type, spec));
    yield* duplicatesIn(file, spec).map((at) => ({ at }));
  },
});

function lacks(type: Type, method: string, { lastParameter, without }: MethodRequired): boolean {
  const { declarations, unread } = type.member(method);
  if (declarations.length === 0) return unread.every((each) => HELPERS.includes(each.package) || each.isOneOf(without));
  return declarations.every((each) => receiverOf(each)?.id === type.id && takesAnother(each, lastParameter));
}

/** Whether a method certainly does not end in the parameter that the new one has. */
function takesAnother(method: Node, lastParameter: string | undefined): boolean {
  const written = method.parameters().at(-1)?.type;
  return lastParameter !== undefined && (!written || typeNamedBy(written)?.isOneOf([lastParameter]) === false);
}

function followsBlank(file: GoFile, offset: number): boolean {
  return file.tokenBefore(file.qualifierAt(offset)?.start ?? offset).text === '_';
}

function assertedIn(file: GoFile, interfaces: readonly string[]): Implementer[] {
  return referencesTo(file, interfaces, (offset) => followsBlank(file, offset)).flatMap((at) => {
    const type = typeOf(assertedValue(at));
    return type ? [{ at, type }] : [];
  });
}

const assertionsByType = defineIndex((file, interfaces: readonly string[]) =>
  assertedIn(file, interfaces).map(({ at, type }) => [type.id, at] as const),
);

function receiversOf(methods: readonly Node[]): Implementer[] {
  return methods.flatMap((method) => {
    const [at, type] = [method.child('name'), receiverOf(method)];
    return at && type ? [{ at, type }] : [];
  });
}

/** The types that `recognise` describes. */
function mocksIn(file: GoFile, { recognise }: MethodRequired): Implementer[] {
  if (!recognise) return [];
  const methods = file
    .methods(...recognise.methods.slice(0, 1))
    .filter((method) => method.parameters().some((each) => refersTo(each.type, [recognise.parameter])));
  return receiversOf(methods).filter(({ type }) =>
    recognise.methods.every((each) => type.member(each).declarations.length > 0),
  );
}

/** The structs that embed the interface, and have a method with the name of a new one. */
function wrappersIn(file: GoFile, { interfaces, methods, lastParameter }: MethodRequired): Implementer[] {
  return receiversOf(lastParameter ? file.methods(...methods) : []).filter(({ type }) =>
    type.includesOneOf(interfaces),
  );
}

/** The methods of interfaces that embed the library's, and would now have two methods of one name. */
function duplicatesIn(file: GoFile, { interfaces, methods, lastParameter }: MethodRequired): Node[] {
  const isInType = (offset: number): boolean => file.declarationAt(offset)?.keyword === 'type';
  return (lastParameter ? methods : [])
    .flatMap((method) => file.identifiers(method, undefined, isInType))
    .filter((name) => {
      const method = name.as('name', 'method_elem');
      return method && takesAnother(method, lastParameter) && typeNamedBy(method.parent)?.includesOneOf(interfaces);
    });
}
