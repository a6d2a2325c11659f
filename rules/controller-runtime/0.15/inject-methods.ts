import { type Check, callersOf, fileOf, hitAt, isTest, hasTypes } from '../../../server/src/languages/go/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const INJECTORS = /^Inject(APIReader|Cache|Client|Config|Decoder|Func|Logger|Mapper|Scheme|StopChannel)$/;

const check: Check = function* (context) {
  for (const declaration of fileOf(context).declarations) {
    const method = INJECTORS.test(declaration.function.name ?? '') ? declaration.signature : undefined;
    const name = method?.type === 'method_declaration' ? method.child('name') : undefined;
    if (!method || !name || !hasTypes(method, 'parameters', ['_']) || !hasTypes(method, 'result', ['error'])) continue;
    if (callersOf(method).calls.every(({ file }) => isTest(file))) yield hitAt(name);
  }
};

export default unconvertedRule(check);
