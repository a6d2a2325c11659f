import * as go from '../../../server/src/languages/go/api';
import { addContextParameter } from '../shared/handlers';
import { IMPORTS } from '../shared/library';

const FIELD = 'DefaultWatchErrorHandler';

export default go.defineRule({
  triggers: () => [[FIELD], [IMPORTS.cache]],
  *check({ file }) {
    for (const at of go.fieldUses(file, [`${IMPORTS.cache}.Options`], [FIELD])) {
      const value = go.valueGivenTo(at);
      if (!value || go.typeOf(value)?.underlying?.parameters().length !== 2) continue;
      // client-go has a function of the same name, and a call of that needs the context too.
      const isPlain = value.type === 'func_literal' && file.offsetsOf(FIELD, value).length === 0;
      if (isPlain) yield { at, fix: addContextParameter(value) };
      else yield { at, noFix: 'Add the parameter to the function, and pass it on wherever the error is.' };
    }
  },
});
