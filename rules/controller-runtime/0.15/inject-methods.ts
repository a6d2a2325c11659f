import { defineRule, callersOf, fileOf, hitAt, isTest, hasTypes } from '../../../server/src/languages/go/api';
import { ROOT } from '../shared/webhooks/library';

const INJECTORS = /^Inject(APIReader|Cache|Client|Config|Decoder|Func|Logger|Mapper|Scheme|StopChannel)$/;

export default defineRule({
  triggers: () => [['Inject'], [ROOT]],
  *check(context) {
    for (const declaration of fileOf(context).declarations) {
      const method = INJECTORS.test(declaration.function.name ?? '') ? declaration.signature : undefined;
      const name = method?.type === 'method_declaration' ? method.child('name') : undefined;
      if (!method || !name || !hasTypes(method, 'parameters', ['_']) || !hasTypes(method, 'result', ['error']))
        continue;
      if (callersOf(method).calls.every(({ file }) => isTest(file))) yield hitAt(name);
    }
  },
});
