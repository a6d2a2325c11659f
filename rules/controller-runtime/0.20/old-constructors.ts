import * as z from 'zod';
import { defineRule, fileOf, hitAt, callOf, referencesTo, dynamicTypeOf } from '../../../server/src/languages/go/api';
import { adapterFix } from '../shared/webhooks/adapter';
import { ROLES } from '../shared/webhooks/library';
import { implementationOf } from '../shared/webhooks/methods';
import { OLD_CONSTRUCTORS } from '../shared/webhooks/sites';

export default defineRule({
  schema: z.strictObject({ role: z.enum(ROLES) }),
  triggers: ({ role }) => [[role === 'Defaulter' ? 'DefaultingWebhookFor' : 'ValidatingWebhookFor']],
  *check(context, { role }) {
    for (const reference of referencesTo(fileOf(context), [OLD_CONSTRUCTORS[role]])) {
      const object = callOf(reference)?.list('arguments')[1];
      const known = object && typeof implementationOf(dynamicTypeOf(object), role, 'old') !== 'string';
      yield hitAt(reference, known ? adapterFix(context, object) : 'The type of the object cannot be read here.');
    }
  },
});
