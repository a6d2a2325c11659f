import * as go from '../../../server/src/languages/go/api';
import { ADMISSION, IMPORTS, PRUNING_OPTION, ROOT } from '../shared/library';
import { WebhookChain } from '../shared/webhooks/chains';

export default go.defineRule({
  triggers: () => [['WithDefaulter', 'WithCustomDefaulter'], [ROOT]],
  *check({ file }) {
    for (const chain of WebhookChain.allIn(file)) {
      for (const { name, call } of chain.callsFor('Defaulter')) {
        if (call.list('arguments').length === 1) yield { at: name, fix: keepPruning(call, chain.object) };
      }
    }
    for (const at of go.referencesTo(file, [`${ADMISSION}.WithCustomDefaulter`])) {
      const [, object, ...rest] = at.call?.list('arguments') ?? [];
      if (at.call && rest.length === 1) yield { at, fix: keepPruning(at.call, object) };
    }
  },
});

function keepPruning(call: go.Node, object: go.Node | undefined): go.Fix {
  const edits = new go.Edits();
  edits.append(call.child('arguments'), edits.withImports(PRUNING_OPTION, IMPORTS, call));
  // Pruning someone else's type drops the fields that are newer than the library, which few would choose again.
  const risk = !go.dynamicTypeOf(object)?.isLocal && 'fields that are newer than the Go type will be dropped';
  return { title: 'Keep pruning unknown fields', edits, risk, restoresDefault: true };
}
