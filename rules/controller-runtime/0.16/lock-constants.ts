import * as go from '../../../server/src/languages/go/api';

const CONSTANTS = ['ConfigMapsLeasesResourceLock', 'EndpointsLeasesResourceLock'].map(
  (name) => `k8s.io/client-go/tools/leaderelection/resourcelock.${name}`,
);

export default go.defineRule({
  triggers: () => go.symbolTriggers(CONSTANTS),
  *check({ file }) {
    for (const at of go.referencesTo(file, CONSTANTS)) {
      const isTestedFor = at.parent?.type === 'binary_expression' || at.parent?.as('value', 'expression_case');
      if (isTestedFor) {
        yield { at, noFix: 'This code tells the locks apart. Delete what it does for the removed one.' };
        continue;
      }
      const edits = new go.Edits().replace(at.lastName, 'LeasesResourceLock');
      const risk = 'a replica from before the combined lock could lead at the same time';
      yield { at, fix: { title: 'Use the `leases` lock', risk, edits, validFrom: 'any' } };
    }
  },
});
