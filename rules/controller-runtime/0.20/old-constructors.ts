import { type Check, fileOf, hitAt, callOf, referencesTo, dynamicTypeOf } from '../../../server/src/languages/go/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';
import { adapterFix } from '../shared/webhooks/adapter';
import type { Role } from '../shared/webhooks/library';
import { implementationOf } from '../shared/webhooks/methods';
import { OLD_CONSTRUCTORS } from '../shared/webhooks/sites';

const check: Check<{ readonly role: Role }> = function* (context, { role }) {
  for (const reference of referencesTo(fileOf(context), [OLD_CONSTRUCTORS[role]])) {
    const object = callOf(reference)?.list('arguments')[1];
    const known = object && typeof implementationOf(dynamicTypeOf(object), role, 'old') !== 'string';
    yield hitAt(reference, known ? adapterFix(context, object) : 'The type of the object cannot be read here.');
  }
};

export default unconvertedRule(check);
