import { type Check, assertionAt, fileOf, hitAt } from '../../../server/src/languages/go/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';
import { adapterFix } from '../shared/webhooks/adapter';
import type { Role } from '../shared/webhooks/library';
import { oldInterfacesIn, valueDeclaredAs } from '../shared/webhooks/sites';

const check: Check<{ readonly role: Role }> = function* (context, { role }) {
  for (const reference of oldInterfacesIn(fileOf(context), role)) {
    const value = assertionAt(reference)?.value ?? valueDeclaredAs(reference);
    const byHand = 'This code works on any type with the old methods. Give it an interface of its own.';
    yield hitAt(reference, value ? adapterFix(context, value) : byHand);
  }
};

export default unconvertedRule(check);
