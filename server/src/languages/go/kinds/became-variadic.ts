import * as z from 'zod';
import { safetyField } from '../../../engine/catalog/fields';
import type { Safety } from '../../../engine/model/fix';
import { GoEdits } from '../edits/go-edits';
import { expectedTypeOf } from '../semantics/expected-types';
import { typeOf } from '../semantics/inference';
import { packageOf } from '../semantics/packages';
import { possibleReferences, referencesTo, refersTo } from '../semantics/references';
import { localAt, usesOf } from '../semantics/scope';
import { filesHolding } from '../semantics/search';
import { assignmentTo, destinationOf } from '../syntax/assignments';
import type { Node } from '../syntax/file';
import { isExported, type Imports } from '../syntax/names';
import { defineGoKind, type Remedy } from './define';
import { codeField, importsField, symbolsField, symbolTriggers } from './fields';

export const becameVariadic = defineGoKind({
  name: 'became-variadic',
  description:
    'Finds a function that gained options and is used as a value, where a function type or a stub has its old ' +
    'signature. The fix adds the parameter there. Plain calls still compile, and are not reported.',
  schema: z.strictObject({
    symbols: symbolsField.describe('The functions.'),
    parameter: codeField.describe("The new parameter's type, without the dots."),
    imports: importsField,
    safety: safetyField,
  }),
  triggers: ({ symbols }) => symbolTriggers(symbols),
  places: (file, { symbols }) => possibleReferences(file, symbols).filter((at) => file.tokenAfterName(at) !== '('),
  *check({ file }, spec) {
    for (const at of referencesTo(file, spec.symbols, (offset) => file.tokenAfterName(offset) !== '(')) {
      const signatures = outdatedSignatures(at);
      if (signatures.length > 0) yield { at, ...addVariadicParameter(signatures, spec) };
    }
  },
});

/** The signatures in this repository that must be the same as a function value's, and are not variadic. */
export function outdatedSignatures(value: Node): Node[] {
  if (value.call) return [];
  const variable = untypedVariableOf(value);
  const types = variable ? valuesAssignedTo(variable).map((other) => typeOf(other)) : [expectedTypeOf(value)];
  const signatures = types
    .flatMap((type) => type?.underlying ?? [])
    .filter((signature) => signature.parameters().at(-1)?.declaration.type === 'parameter_declaration');
  return [...new Map(signatures.map((signature) => [signature.id, signature])).values()];
}

/** The variable that takes its type from a value, as one that tests swap for a stub does. */
function untypedVariableOf(value: Node): Node | undefined {
  const declaration = value.parent?.parent;
  const infers = ['var_spec', 'short_var_declaration'].includes(declaration?.type ?? '') && !declaration?.child('type');
  return infers ? destinationOf(value) : undefined;
}

function valuesAssignedTo(variable: Node): Node[] {
  const { file, text: name } = variable;
  const usesInPackages = (): Node[] =>
    filesHolding(file, isExported(name) ? 'repository' : 'directory', name)
      .items.flatMap((each) => each.identifiers(name, undefined, (offset) => each.tokenAfterName(offset) === '='))
      .map((use) => use.withQualifier)
      .filter((use) => refersTo(use, [`${packageOf(file)}.${name}`]));
  return (localAt(variable) ? usesOf(variable) : usesInPackages()).flatMap((use) => assignmentTo(use)?.value ?? []);
}

export function addVariadicParameter(
  signatures: readonly Node[],
  { parameter, imports, safety }: { readonly parameter: string; readonly imports: Imports; readonly safety?: Safety },
): Remedy {
  if (signatures.some(({ isBroken }) => isBroken)) {
    return { noFix: 'A function that must change with this has a syntax error.' };
  }
  const edits = new GoEdits();
  for (const signature of signatures) {
    const name = ['function_type', 'method_elem'].includes(signature.type) ? 'opts ' : '_ ';
    const type = edits.withImports(parameter, imports, signature);
    edits.append(signature.child('parameters'), `${signature.parameters()[0]?.name ? name : ''}...${type}`);
  }
  // Nothing else depends on a literal that is assigned where it stands. Any other signature may have more users.
  const isSelfContained = signatures.every((signature) => signature.parent?.as('right', 'assignment_statement'));
  const risk = !isSelfContained && 'other code with the old signature may no longer fit';
  return { fix: { title: 'Add the options to the signature', edits, safety, risk } };
}
