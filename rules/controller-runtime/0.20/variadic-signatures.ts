import {
  defineRule,
  type Hit,
  fileOf,
  outdatedSignatures,
  widen,
  type Node,
  referencesTo,
  hasTypes,
  isOneOf,
  typeOf,
} from '../../../server/src/languages/go/api';
import { ADMISSION, IMPORTS, inBothPackages, ROOT } from '../shared/webhooks/library';

const BUILDER = `${IMPORTS.builder}.WebhookBuilder`;
const BUILDERS = [`${BUILDER}...`, `${ROOT}.NewWebhookManagedBy()...`, `${IMPORTS.builder}.WebhookManagedBy()...`];

/** What the kind `became-variadic` finds for the function, and the same for the builder's method. */
export default defineRule({
  triggers: () => [
    ['WithDefaulter', 'WithCustomDefaulter'],
    ['WebhookManagedBy', 'WebhookBuilder', ADMISSION],
  ],
  *check(context) {
    const file = fileOf(context);
    const hit = (name: Node, signatures: readonly Node[]): Hit =>
      widen(context, name, signatures, 'admission.DefaulterOption', IMPORTS);
    const values = referencesTo(file, [`${ADMISSION}.WithCustomDefaulter`]);
    for (const name of file.identifiers('WithDefaulter')) {
      const method = name.as('name', 'method_elem');
      const selector = name.as('field', 'selector_expression');
      if (selector && selector.role !== 'function' && isOneOf(typeOf(selector.child('operand')), BUILDERS))
        values.push(selector);
      if (!method || !hasTypes(method, 'parameters', [inBothPackages('CustomDefaulter')])) continue;
      if (hasTypes(method, 'result', [`*${BUILDER}`])) yield hit(name, [method]);
    }
    for (const value of values) {
      const signatures = outdatedSignatures(value);
      if (signatures.length > 0) yield hit(value, signatures);
    }
  },
});
