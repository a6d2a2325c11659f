import {
  defineRule,
  Draft,
  fieldUses,
  valueGivenTo,
  fileOf,
  fixOf,
  hitAt,
  parametersOf,
  typeOf,
  underlying,
} from '../../../server/src/languages/go/api';
import { prependContext } from '../shared/handlers';
import { ROOT } from '../shared/webhooks/library';

const FIELD = 'DefaultWatchErrorHandler';

export default defineRule({
  triggers: () => [[FIELD], [`${ROOT}/pkg/cache`]],
  *check(context) {
    for (const name of fieldUses(fileOf(context), [`${ROOT}/pkg/cache.Options`], [FIELD])) {
      const value = valueGivenTo(name);
      const signature = underlying(typeOf(value));
      if (!value || !signature || parametersOf(signature).length !== 2) continue;
      const isPlain = value.type === 'func_literal' && !value.text.includes(FIELD);
      yield hitAt(
        name,
        isPlain
          ? fixOf(context, 'Add a context parameter', prependContext(new Draft(), value))
          : 'Add the parameter to the function, and pass it on wherever the error is.',
      );
    }
  },
});
