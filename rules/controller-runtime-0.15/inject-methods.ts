import type { Check } from '../../server/src/engine/rule';
import { callersOf } from '../../server/src/languages/go/callers';
import { fileOf, hitAt } from '../../server/src/languages/go/hits';
import { isTest } from '../../server/src/languages/go/packages';
import { hasTypes } from '../../server/src/languages/go/types';

const INJECTORS = /^Inject(APIReader|Cache|Client|Config|Decoder|Func|Logger|Mapper|Scheme|StopChannel)$/;

const check: Check = function* (context) {
  for (const declaration of fileOf(context).declarations) {
    const method = INJECTORS.test(declaration.function.name ?? '') ? declaration.signature : undefined;
    const name = method?.type === 'method_declaration' ? method.child('name') : undefined;
    if (!method || !name || !hasTypes(method, 'parameters', ['_']) || !hasTypes(method, 'result', ['error'])) continue;
    if (callersOf(method).calls.every(({ file }) => isTest(file))) yield hitAt(name);
  }
};

export default check;
