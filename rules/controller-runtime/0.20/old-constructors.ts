import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { ROLES } from '../shared/library';
import { adapterFix } from '../shared/webhooks/adapter';
import { oldMethodsOf } from '../shared/webhooks/methods';
import { OLD_CONSTRUCTORS } from '../shared/webhooks/sites';

export default go.defineRule({
  schema: z.strictObject({ role: z.enum(ROLES) }),
  triggers: ({ role }) => go.symbolTriggers([OLD_CONSTRUCTORS[role]]),
  *check(context, { role }) {
    for (const at of go.referencesTo(context.file, [OLD_CONSTRUCTORS[role]])) {
      const object = at.call?.list('arguments')[1];
      if (object && oldMethodsOf(object, role)) yield { at, ...adapterFix(context, object) };
      else yield { at, noFix: 'The type of the object cannot be read here.' };
    }
  },
});
