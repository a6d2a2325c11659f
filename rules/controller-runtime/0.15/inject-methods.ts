import * as go from '../../../server/src/languages/go/api';
import { ROOT } from '../shared/library';

const INJECTED = 'APIReader Cache Client Config Decoder Func Logger Mapper Scheme StopChannel';
const INJECTORS = INJECTED.split(' ').map((what) => `Inject${what}`);

export default go.defineRule({
  triggers: () => [INJECTORS, [ROOT]],
  *check({ file }) {
    for (const method of file.methods(...INJECTORS)) {
      const at = method.child('name');
      if (!at || !go.hasSignature(method, ['_'], ['error'])) continue;
      if (go.callersOf(method).calls.every((call) => call.file.isTest)) yield { at };
    }
  },
});
