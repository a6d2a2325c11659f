import * as go from '../../../server/src/languages/go/api';

const OLD_MODULE = 'sigs.k8s.io/structured-merge-diff/v4/';

/** The functions that take a type of that module, and the position of that argument. */
const FUNCTIONS = {
  'k8s.io/apimachinery/pkg/util/managedfields.ExtractInto': 1,
  'k8s.io/client-go/util/csaupgrade.FindFieldsOwners': 2,
};

export default go.defineRule({
  triggers: () => go.symbolTriggers(Object.keys(FUNCTIONS)),
  *check({ file }) {
    for (const [symbol, position] of Object.entries(FUNCTIONS)) {
      for (const at of go.referencesTo(file, [symbol])) {
        if (go.typeOf(at.call?.list('arguments')[position])?.package.startsWith(OLD_MODULE)) yield { at };
      }
    }
  },
});
