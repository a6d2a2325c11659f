import type { Check } from '../../server/src/engine/rule';
import { assertionAt } from '../../server/src/languages/go/assertions';
import { fileOf, hitAt } from '../../server/src/languages/go/hits';
import { adapterFix } from './webhooks/adapter';
import type { Role } from './webhooks/library';
import { oldInterfacesIn, valueDeclaredAs } from './webhooks/sites';

const check: Check<{ readonly role: Role }> = function* (context, { role }) {
  for (const reference of oldInterfacesIn(fileOf(context), role)) {
    const value = assertionAt(reference)?.value ?? valueDeclaredAs(reference);
    const byHand = 'This code works on any type with the old methods. Give it an interface of its own.';
    yield hitAt(reference, value ? adapterFix(context, value) : byHand);
  }
};

export default check;
