import type { Check, Hit, RuleContext } from '../../../engine/check/kind';
import { unlessSkipped } from '../../../engine/model/errors';
import type { Safety } from '../../../engine/model/fix';
import { Draft, type Imports } from '../draft';
import { assignmentTo, destinationOf } from '../field-uses';
import { goFile, type GoFile } from '../file';
import { fileOf, fixOf, hitAt, isBroken } from '../hits';
import { memberOf } from '../members';
import { callOf, parametersOf, type Node } from '../node';
import { neighboursHolding, packageOf, pathsHolding, searchRootOf } from '../packages';
import type { BecameVariadic } from '../schema';
import { localAt, referencesTo, refersTo, usesOf } from '../scope';
import { expandAll, expandImports, isExported } from '../symbols';
import { typeNamedBy, typeOf, underlying, type Type } from '../types';

/** Calls still compile. Where the function is used as a value, whatever shares its type no longer fits. */
export const becameVariadic: Check<BecameVariadic> = function* (context, spec) {
  const { dependency } = context.rule.upgrade;
  const imports = expandImports(spec.imports, dependency);
  const file = fileOf(context);
  for (const value of referencesTo(file, expandAll(spec.symbols, dependency), (offset) => !isCalled(file, offset))) {
    const signatures = outdatedSignatures(value);
    if (signatures.length > 0) yield widen(context, value, signatures, spec.parameter, imports, spec.safety);
  }
};

/** Whether the name at an offset is plainly called, going by the text alone. */
export function isCalled(file: GoFile, offset: number): boolean {
  return /^\w+\(/.test(file.text.slice(offset, offset + 100));
}

/** The signatures in this repository that must be the same as a function value's, and are not variadic. */
export function outdatedSignatures(value: Node): Node[] {
  if (callOf(value)) return [];
  const variable = untypedVariableOf(value);
  const types = variable ? assignedTo(variable).map((other) => typeOf(other)) : [typeExpectedOf(value)];
  return types
    .flatMap((type) => underlying(type) ?? [])
    .filter((signature) => parametersOf(signature).at(-1)?.declaration.type === 'parameter_declaration')
    .filter((signature, index, all) => all.findIndex((other) => other.is(signature)) === index);
}

/** The variable that takes its type from a value, as one that tests swap for a stub does. */
function untypedVariableOf(value: Node): Node | undefined {
  const declaration = value.parent?.parent;
  const infers = ['var_spec', 'short_var_declaration'].includes(declaration?.type ?? '') && !declaration?.child('type');
  return infers ? destinationOf(value) : undefined;
}

function assignedTo(variable: Node): Node[] {
  const { file, text: name } = variable;
  const local = localAt(variable);
  if (local) return usesOf(local).flatMap((use) => assignmentTo(use)?.value ?? []);
  const { project } = file;
  const files =
    project && isExported(name)
      ? pathsHolding(project, searchRootOf(project, file.path), [name]).flatMap(
          (path) => unlessSkipped(() => goFile(project, path)) ?? [],
        )
      : neighboursHolding(file, name);
  return files
    .flatMap((each) => each.identifiers(name, (offset) => /^\S+\s*=[^=]/.test(each.text.slice(offset, offset + 200))))
    .map((use) => use.as('field', 'selector_expression') ?? use)
    .filter((use) => refersTo(use, [`${packageOf(file)}.${name}`]))
    .flatMap((use) => assignmentTo(use)?.value ?? []);
}

/** The declared type of the variable, field or parameter that a value is given to. */
function typeExpectedOf(value: Node): Type | undefined {
  const spec = value.parent?.as('value', 'var_spec');
  if (spec) return typeNamedBy(spec.child('type'));
  const target = assignmentTo(destinationOf(value))?.target;
  if (target) return typeOf(target);
  const element = value.as('value', 'keyed_element');
  const owner = element && typeOf(element.parent);
  if (owner) return typeNamedBy(memberOf(owner, element.child('key')?.text ?? '').declarations[0]?.child('type'));
  const callee = underlying(typeOf(value.parent?.as('arguments', 'call_expression')?.child('function')));
  return callee && typeNamedBy(parametersOf(callee)[value.parent?.children.indexOf(value) ?? 0]?.type);
}

/** A hit whose fix adds a variadic parameter to each signature. */
export function widen(
  context: RuleContext,
  name: Node,
  signatures: readonly Node[],
  parameter: string,
  imports: Imports,
  safety: Safety = 'safe',
): Hit {
  if (signatures.some(isBroken)) return hitAt(name, 'A function that must change with this has a syntax error.');
  const draft = new Draft();
  for (const signature of signatures) {
    const list = signature.child('parameters');
    const label = ['function_type', 'method_elem'].includes(signature.type) ? 'opts ' : '_ ';
    const type = draft.spell(parameter, imports, signature);
    if (list) draft.append(list, `${parametersOf(signature)[0]?.name ? label : ''}...${type}`);
  }
  // Nothing else depends on a literal that is assigned where it stands. Any other signature may have more users.
  const isSelfContained = signatures.every(
    (signature) => signature.parent?.role === 'right' && signature.parent.parent?.type === 'assignment_statement',
  );
  const risk = isSelfContained ? undefined : 'other code with the old signature may no longer fit';
  return hitAt(name, fixOf(context, 'Add the options to the signature', draft, { safety, risk }));
}
