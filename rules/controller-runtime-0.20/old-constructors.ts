import type { Check } from '../../server/src/engine/rule';
import { fileOf, hitAt } from '../../server/src/languages/go/hits';
import { callOf } from '../../server/src/languages/go/node';
import { referencesTo } from '../../server/src/languages/go/scope';
import { dynamicTypeOf } from '../../server/src/languages/go/values';
import { adapterFix } from './webhooks/adapter';
import type { Role } from './webhooks/library';
import { implementationOf } from './webhooks/methods';
import { OLD_CONSTRUCTORS } from './webhooks/sites';

const check: Check<{ readonly role: Role }> = function* (context, { role }) {
  for (const reference of referencesTo(fileOf(context), [OLD_CONSTRUCTORS[role]])) {
    const object = callOf(reference)?.list('arguments')[1];
    const known = object && typeof implementationOf(dynamicTypeOf(object), role, 'old') !== 'string';
    yield hitAt(reference, known ? adapterFix(context, object) : 'The type of the object cannot be read here.');
  }
};

export default check;
