import * as go from '../../../server/src/languages/go/api';
import { ADMISSION, IMPORTS, inBothPackages, ROOT } from '../shared/library';

const BUILDER = `${IMPORTS.builder}.WebhookBuilder`;
const BUILDERS = [`${BUILDER}...`, `${ROOT}.NewWebhookManagedBy()...`, `${IMPORTS.builder}.WebhookManagedBy()...`];
const OPTIONS = { parameter: 'admission.DefaulterOption', imports: IMPORTS };

/** What the kind `became-variadic` finds for the function, and the same for the builder's method. */
export default go.defineRule({
  triggers: () => [['WithDefaulter', 'WithCustomDefaulter'], [ROOT]],
  *check({ file }) {
    const values = go.referencesTo(file, [`${ADMISSION}.WithCustomDefaulter`]);
    for (const at of file.identifiers('WithDefaulter')) {
      if (!at.call && go.typeOf(at.withQualifier.child('operand'))?.isOneOf(BUILDERS)) values.push(at.withQualifier);
      const method = at.as('name', 'method_elem');
      if (method && go.hasSignature(method, [inBothPackages('CustomDefaulter')], [`*${BUILDER}`])) {
        yield { at, ...go.addVariadicParameter([method], OPTIONS) };
      }
    }
    for (const at of values) {
      const signatures = go.outdatedSignatures(at);
      if (signatures.length > 0) yield { at, ...go.addVariadicParameter(signatures, OPTIONS) };
    }
  },
});
