import * as go from '../../../server/src/languages/go/api';
import { addContextParameter, isHandler, nameOfHandler, queueUsersIn, UNTYPED_QUEUE } from '../shared/handlers';
import { IMPORTS } from '../shared/library';

export default go.defineRule({
  triggers: () => [...go.symbolTriggers([UNTYPED_QUEUE]), [IMPORTS.event]],
  *check({ file }) {
    for (const { owner } of queueUsersIn(file).filter(isHandler)) {
      const at = nameOfHandler(owner);
      if (!at || owner.parameters().length !== 2) continue;
      const fix = addContextParameter(owner);
      for (const call of owner.type === 'method_declaration' ? go.callersOf(owner).calls : []) {
        fix.edits.prepend(call.child('arguments'), fix.edits.withImports('context.TODO()', IMPORTS, call));
      }
      yield { at, fix };
    }
  },
});
