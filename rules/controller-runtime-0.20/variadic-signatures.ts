import type { Check, Hit, RuleContext } from '../../server/src/engine/rule';
import { Draft } from '../../server/src/languages/go/draft';
import { assignmentTo, destinationOf } from '../../server/src/languages/go/field-uses';
import { fileOf, fixOf, hitAt } from '../../server/src/languages/go/hits';
import { callOf, parametersOf, type Node } from '../../server/src/languages/go/node';
import { memberOf } from '../../server/src/languages/go/members';
import { referencesTo } from '../../server/src/languages/go/scope';
import { hasTypes, isOneOf, typeNamedBy, typeOf, underlying, type Type } from '../../server/src/languages/go/types';
import { ADMISSION, IMPORTS, inBothPackages, ROOT } from './webhooks/library';

const BUILDER = `${IMPORTS.builder}.WebhookBuilder`;
const BUILDERS = [`${BUILDER}...`, `${ROOT}.NewWebhookManagedBy()...`, `${IMPORTS.builder}.WebhookManagedBy()...`];

/** Calls still compile. Types that spell out the old signatures no longer fit. */
const check: Check = function* (context) {
  const file = fileOf(context);
  const values = referencesTo(file, [`${ADMISSION}.WithCustomDefaulter`]);
  for (const name of file.identifiers('WithDefaulter')) {
    const method = name.as('name', 'method_elem');
    const selector = name.as('field', 'selector_expression');
    if (selector && !callOf(name) && isOneOf(typeOf(selector.child('operand')), BUILDERS)) values.push(selector);
    if (!method || !hasTypes(method, 'parameters', [inBothPackages('CustomDefaulter')])) continue;
    if (hasTypes(method, 'result', [`*${BUILDER}`])) yield widen(context, name, method);
  }
  for (const value of values) {
    const signature = callOf(value) ? undefined : underlying(typeExpectedOf(value));
    const last = signature?.type === 'function_type' ? parametersOf(signature).at(-1) : undefined;
    if (signature && last?.declaration.type === 'parameter_declaration') yield widen(context, value, signature);
  }
};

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

/** Whatever else has this type must change with it, hence the review. */
function widen(context: RuleContext, name: Node, signature: Node): Hit {
  const list = signature.child('parameters');
  if (!list) return hitAt(name);
  const draft = new Draft();
  const label = parametersOf(signature)[0]?.name ? 'opts ' : '';
  draft.append(list, `${label}...${draft.spell('admission.DefaulterOption', IMPORTS, signature)}`);
  return hitAt(name, fixOf(context, 'Add the options to the signature', draft, { safety: 'review' }));
}

export default check;
