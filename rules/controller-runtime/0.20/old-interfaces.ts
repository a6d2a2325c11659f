import * as z from 'zod';
import { defineRule, assertionAt, fileOf, hitAt } from '../../../server/src/languages/go/api';
import { adapterFix } from '../shared/webhooks/adapter';
import { ROLES, WEBHOOK } from '../shared/webhooks/library';
import { oldInterfacesIn, valueDeclaredAs } from '../shared/webhooks/sites';

export default defineRule({
  schema: z.strictObject({ role: z.enum(ROLES) }),
  triggers: ({ role }) => [[role], [WEBHOOK]],
  *check(context, { role }) {
    for (const reference of oldInterfacesIn(fileOf(context), role)) {
      const value = assertionAt(reference)?.value ?? valueDeclaredAs(reference);
      const byHand = 'This code works on any type with the old methods. Give it an interface of its own.';
      yield hitAt(reference, value ? adapterFix(context, value) : byHand);
    }
  },
});
