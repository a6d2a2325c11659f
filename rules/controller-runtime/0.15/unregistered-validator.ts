import * as go from '../../../server/src/languages/go/api';
import { reviveValidator } from '../shared/webhooks/warnings';

export default go.defineRule({
  stillCompiles: true,
  triggers: () => [['ValidateCreate']],
  *check({ file, stage }) {
    for (const method of stage === 'past' ? file.methods('ValidateCreate') : []) {
      const [at, type] = [method.child('name'), go.receiverOf(method)];
      const remedy = type && method.parameters('result').length === 1 ? reviveValidator(type, file) : undefined;
      if (at && remedy) yield { at, ...remedy };
    }
  },
});
