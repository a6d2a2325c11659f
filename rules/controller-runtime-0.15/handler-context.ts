import type { Check } from '../../server/src/engine/rule';
import { callersOf } from '../../server/src/languages/go/callers';
import { Draft } from '../../server/src/languages/go/draft';
import { fileOf, fixOf, hitAt } from '../../server/src/languages/go/hits';
import { parametersOf } from '../../server/src/languages/go/node';
import { IMPORTS } from '../controller-runtime-0.20/webhooks/library';
import { handlersIn, prependContext } from './handlers';

const check: Check = function* (context) {
  for (const { owner } of handlersIn(fileOf(context))) {
    const name = owner.child('name') ?? owner.parent?.child('key');
    if (!name || parametersOf(owner).length !== 2) continue;
    const draft = prependContext(new Draft(), owner);
    for (const call of owner.type === 'method_declaration' ? callersOf(owner).calls : []) {
      const list = call.child('arguments');
      if (list) draft.prepend(list, draft.spell('context.TODO()', IMPORTS, call));
    }
    yield hitAt(name, fixOf(context, 'Add a context parameter', draft));
  }
};

export default check;
