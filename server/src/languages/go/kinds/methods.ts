import type { Check } from '../../../engine/rule';
import { assertionAt, followsBlank } from '../assertions';
import { fileOf, hitAt, isBroken } from '../hits';
import { isConcrete, memberOf } from '../members';
import type { MethodRequired } from '../schema';
import { referencesTo } from '../scope';
import { expandAll } from '../symbols';
import { typeOf } from '../types';

/** A type that is asserted to implement an interface, and that is known to lack one of its new methods. */
export const methodRequired: Check<MethodRequired> = function* (context, spec) {
  const file = fileOf(context);
  const interfaces = expandAll(spec.interfaces, context.rule.upgrade.dependency);
  for (const reference of referencesTo(file, interfaces, (offset) => followsBlank(file, offset))) {
    const type = typeOf(assertionAt(reference)?.value);
    if (!type || !isConcrete(type) || isBroken(reference)) continue;
    const missing = spec.methods.filter((name) => {
      const { declarations, unread } = memberOf(type, name);
      // The standard library's locks and the like have no such method. Any other embedded type might.
      return declarations.length === 0 && unread.every((each) => each.package === 'sync');
    });
    if (missing.length > 0) yield hitAt(reference);
  }
};
