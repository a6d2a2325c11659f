import type { Check } from '../../server/src/engine/rule';
import { Draft } from '../../server/src/languages/go/draft';
import { fieldUses, valueGivenTo } from '../../server/src/languages/go/field-uses';
import { fileOf, fixOf, hitAt } from '../../server/src/languages/go/hits';
import { parametersOf } from '../../server/src/languages/go/node';
import { typeOf, underlying } from '../../server/src/languages/go/types';
import { prependContext } from '../controller-runtime-0.15/handlers';
import { ROOT } from '../controller-runtime-0.20/webhooks/library';

const FIELD = 'DefaultWatchErrorHandler';

const check: Check = function* (context) {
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
};

export default check;
