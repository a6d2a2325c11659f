import * as z from 'zod';
import * as go from '../../../server/src/languages/go/api';
import { inBothPackages, ROLES } from '../shared/library';
import { adapterFix } from '../shared/webhooks/adapter';
import { oldInterfacesIn, valueDeclaredAs } from '../shared/webhooks/sites';

export default go.defineRule({
  schema: z.strictObject({ role: z.enum(ROLES) }),
  triggers: ({ role }) => go.symbolTriggers(inBothPackages(role)),
  *check(context, { role }) {
    for (const at of oldInterfacesIn(context.file, role)) {
      const value = go.assertedValue(at) ?? valueDeclaredAs(at);
      if (value) yield { at, ...adapterFix(context, value) };
      else yield { at, noFix: 'This code works on any type with the old methods. Give it an interface of its own.' };
    }
  },
});
