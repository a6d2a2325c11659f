import * as z from 'zod';
import { elementType, parameterFor, typeOf } from '../semantics/inference';
import { refersTo } from '../semantics/references';
import { typeNamedBy, type Type } from '../semantics/types';
import type { Declaration, GoFile, Node } from '../syntax/file';
import { splitSymbol } from '../syntax/names';
import { defineGoKind } from './define';
import { symbolField } from './fields';

/** The functions of the standard library that compare the elements of their first argument with `==`. */
const COMPARING = ['maps.Equal', 'slices.Compact', 'slices.Contains', 'slices.Equal', 'slices.Index'];

export const typeNotComparable = defineGoKind({
  name: 'type-not-comparable',
  description:
    'Finds a struct that gained a slice or a map, where it is compared with `==`, is the key of a map, or is given ' +
    'to a generic function that needs `comparable`. There is no fix.',
  schema: z.strictObject({ type: symbolField.describe('The struct.') }),
  triggers: ({ type }) => [[splitSymbol(type).name]],
  places: (file, { type }) => declarationsNaming(file, type).map(({ start }) => start),
  *check({ file }, { type }) {
    const isStruct = (found: Type | undefined): boolean => found?.pointer === false && found.isOneOf([type]);
    for (const top of declarationsNaming(file, type).flatMap(({ nodes }) => nodes)) {
      for (const node of top.walk()) {
        const at = comparisonAt(node, isStruct);
        if (at) yield { at };
      }
    }
  },
});

/** A part of a name counts, since a field that holds a list of the type is usually its plural. */
function declarationsNaming(file: GoFile, type: string): Declaration[] {
  return file.declarations.filter(({ text }) => text.includes(splitSymbol(type).name));
}

/** What to underline, if a node needs values of the struct to be comparable. */
function comparisonAt(node: Node, isStruct: (type: Type | undefined) => boolean): Node | undefined {
  const [left, key, callee] = [node.child('left'), node.child('key'), node.child('function')];
  if (node.type === 'map_type') return isStruct(typeNamedBy(key)) ? key : undefined;
  if (node.type === 'binary_expression') {
    return node.children.some((operand) => isStruct(typeOf(operand))) ? left : undefined;
  }
  const compares = (argument: Node): boolean => {
    const type = typeOf(argument);
    if (isStruct(type)) return isComparable(parameterFor(argument)?.type);
    if (!isStruct(elementType(type))) return false;
    const collection = parameterFor(argument)?.type;
    return refersTo(callee, COMPARING) || isComparable(collection?.child('element') ?? collection?.child('value'));
  };
  return node.list('arguments').some(compares) ? callee : undefined;
}

/** Whether a type is a function's type parameter with the constraint `comparable`. */
function isComparable(written: Node | undefined): boolean {
  const declarations = written?.enclosingFunction?.list('type_parameters') ?? [];
  return declarations.some(
    (each) => each.child('type')?.text === 'comparable' && each.all('name').some(({ text }) => text === written?.text),
  );
}
