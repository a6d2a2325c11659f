import * as go from '../../../server/src/languages/go/api';
import { FAKE_CLIENT_TRIGGERS, fakeClientsIn } from '../shared/fake-clients';
import { ownStatusWrites } from '../shared/status-writes';

export default go.defineRule({
  triggers: () => [...FAKE_CLIENT_TRIGGERS, ['Unstructured']],
  *check({ file, root }) {
    // A bump from an older series passes over the one release that has this fault.
    if (root.version === undefined || !go.atLeast(root.version, '0.16.0')) return;
    for (const { call, type } of fakeClientsIn(file).flatMap(ownStatusWrites)) {
      if (type.name === 'Unstructured') yield { at: call.child('function') ?? call };
    }
  },
});
