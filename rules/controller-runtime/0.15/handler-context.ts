import { callersOf, Draft, fileOf, fixOf, hitAt, parametersOf, defineRule } from '../../../server/src/languages/go/api';
import { handlersIn, prependContext } from '../shared/handlers';
import { IMPORTS, ROOT } from '../shared/webhooks/library';

export default defineRule({
  triggers: () => [['RateLimitingInterface'], [`${ROOT}/pkg/event`]],
  *check(context) {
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
  },
});
