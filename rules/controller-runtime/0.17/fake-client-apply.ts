import * as go from '../../../server/src/languages/go/api';
import { FAKE_CLIENT_TRIGGERS, fakeClientsIn, isBuiltWith, mayLeadTo } from '../shared/fake-clients';
import { IMPORTS } from '../shared/library';

export default go.defineRule({
  triggers: () => FAKE_CLIENT_TRIGGERS,
  *check({ file }) {
    const patches = go
      .filesHolding(file, 'directory', 'Apply')
      .items.flatMap((each) => go.referencesTo(each, [`${IMPORTS.client}.Apply`]))
      .filter(({ passedTo }) => passedTo?.lastName.text === 'Patch');
    for (const fake of patches.length > 0 ? fakeClientsIn(file) : []) {
      const isPlain = fake.result !== undefined && !isBuiltWith(fake, 'WithInterceptorFuncs');
      if (isPlain && patches.some((patch) => mayLeadTo(fake, patch))) yield { at: fake.key };
    }
  },
});
