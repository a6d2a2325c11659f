import * as z from 'zod';
import { textField } from '../../../engine/catalog/fields';
import { GoEdits } from '../edits/go-edits';
import { isUsedAs } from '../semantics/implementers';
import { hasSignature, receiverOf } from '../semantics/types';
import type { Node } from '../syntax/file';
import { splitSymbol, type Imports } from '../syntax/names';
import { defineGoKind, type GoFix } from './define';
import { codeField, identifierField, identifiersField, importsField, importTriggers, symbolsField } from './fields';

const typeList = z.array(textField);

export const methodChanged = defineGoKind({
  name: 'method-changed',
  description:
    "Finds a method with the signature that an interface's used to have, on a type that is used as that interface. " +
    'With `append`, a fix that needs review adds a parameter.',
  schema: z.strictObject({
    interfaces: symbolsField.describe('The interfaces that have the methods.'),
    methods: identifiersField.describe('The methods.'),
    parameters: typeList.describe('Their old types. `*` marks a pointer, and `_` is any type.'),
    results: typeList.optional().describe('The same for the results, if they matter.'),
    passedTo: z
      .array(identifierField)
      .default([])
      .describe("The library's functions and methods that take the interface."),
    alongside: identifiersField
      .optional()
      .describe(
        'Methods that a type must have too, unless it embeds the interface. Before the upgrade, that is proof enough.',
      ),
    append: codeField.optional().describe('The type of a new last parameter.'),
    imports: importsField,
  }),
  triggers({ methods, parameters, results = [] }) {
    const packages = [...parameters, ...results].map((type) => splitSymbol(type.replace('*', '')).package);
    return [methods, ...packages.filter(Boolean).map((path) => importTriggers([path]))];
  },
  places: (file, { methods }) =>
    file.declarations.flatMap(({ receiver, name = '', start }) => (receiver && methods.includes(name) ? [start] : [])),
  *check({ file, stage }, spec) {
    for (const method of file.methods(...spec.methods)) {
      const [at, type] = [method.child('name'), receiverOf(method)];
      if (!at || !type || !hasSignature(method, spec.parameters, spec.results)) continue;
      const hasOthers = spec.alongside?.every((each) => type.member(each).declarations.length > 0);
      const looksLikeOne = type.includesOneOf(spec.interfaces) || hasOthers;
      if (looksLikeOne === false) continue;
      // Past the upgrade, a type that kept the old signature may well be one that nothing uses as the interface.
      if (!(stage === 'before' && looksLikeOne) && !isUsedAs(type, spec)) continue;
      yield { at, fix: spec.append === undefined ? undefined : appendParameter(method, spec.append, spec.imports) };
    }
  },
});

function appendParameter(method: Node, type: string, imports: Imports): GoFix {
  const edits = new GoEdits();
  const name = method.parameters()[0]?.name ? '_ ' : '';
  edits.append(method.child('parameters'), name + edits.withImports(type, imports, method));
  return { title: 'Add the parameter', edits, risk: 'the method ignores it, and your own calls may have to pass it' };
}
