import * as go from '../../../server/src/languages/go/api';
import { ROOT } from '../shared/library';

const IS_NO_MATCH = ['k8s.io/apimachinery/pkg/api/meta.IsNoMatchError'];

export default go.defineRule({
  triggers: () => [...go.symbolTriggers(IS_NO_MATCH), [ROOT]],
  check: ({ file }) =>
    (file.isTest ? [] : go.referencesTo(file, IS_NO_MATCH))
      .filter(({ topLevel }) => !topLevel.text.includes('DiscoveryFailed'))
      .map((at) => ({ at })),
});
