import * as z from 'zod';
import { typeOf } from '../semantics/inference';
import { possibleReferences, referencesTo, refersTo } from '../semantics/references';
import { defineIndex, searchAround } from '../semantics/search';
import { receiverOf, type Type } from '../semantics/types';
import { assertedValue } from '../syntax/assignments';
import type { GoFile, Node } from '../syntax/file';
import { splitSymbol } from '../syntax/names';
import { defineGoKind } from './define';
import { identifiersField, symbolField, symbolsField, symbolTriggers } from './fields';

const schema = z.strictObject({
  interfaces: symbolsField.describe('The interfaces that gained the methods.'),
  methods: identifiersField.describe('The new methods.'),
  recognise: z
    .strictObject({ methods: identifiersField, parameter: symbolField })
    .optional()
    .describe('Finds mocks that have no assertion: they have all of `methods`, and the first takes this `parameter`.'),
});

/** Types from these packages are embedded for their own sake, and bring no method of a library's interface. */
const HELPERS = ['sync', 'github.com/stretchr/testify/mock'];

interface Implementer {
  readonly at: Node;
  readonly type: Type;
}

export const methodRequired = defineGoKind({
  name: 'method-required',
  description: 'Finds a type with a `var _ Interface = …` assertion that lacks a new method. There is no fix.',
  schema,
  triggers: ({ interfaces, recognise }) => symbolTriggers(interfaces.concat(recognise?.parameter ?? [])),
  places: (file, { interfaces }) => possibleReferences(file, interfaces).filter((at) => followsBlank(file, at)),
  *check({ file, stage }, spec) {
    // Past the upgrade, a type that still lacks the method may well be one that nothing uses as the interface.
    const mocks = stage === 'before' ? mocksIn(file, spec) : [];
    for (const { at, type } of [...assertedIn(file, spec.interfaces), ...mocks]) {
      const isMissing = (method: string): boolean => {
        const { declarations, unread } = type.member(method);
        return declarations.length === 0 && unread.every((each) => HELPERS.includes(each.package));
      };
      if (type.isConcrete && !at.isBroken && spec.methods.some(isMissing)) yield { at };
    }
  },
});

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

/** The types that `recognise` describes, less those that are found through an assertion. */
function mocksIn(file: GoFile, { recognise, interfaces }: z.output<typeof schema>): Implementer[] {
  if (!recognise) return [];
  const search = searchAround(file, 'directory', ...interfaces.map((symbol) => splitSymbol(symbol).name));
  return file.methods(...recognise.methods.slice(0, 1)).flatMap((method) => {
    const [at, type] = [method.child('name'), receiverOf(method)];
    if (!at || !type || !method.parameters().some((each) => refersTo(each.type, [recognise.parameter]))) return [];
    if (recognise.methods.some((each) => type.member(each).declarations.length === 0)) return [];
    return assertionsByType(file, search, interfaces).has(type.id) ? [] : [{ at, type }];
  });
}
