import * as go from '../../../server/src/languages/go/api';
import { ANY_KIND, IMPORTS, MANAGER } from '../shared/library';

const CACHED = MANAGER.flatMap((manager) => [`${manager}.GetClient()`, `${manager}.GetCache()`]);

/** With these options, a manager's client may read a type from the API server. */
const UNCACHED = ['DisableFor', 'DisableCacheFor', 'NewClient:', '.NewClient ='];

export default go.defineRule({
  stillCompiles: true,
  triggers: () => [['Continue'], go.importTriggers([IMPORTS.client])],
  *check({ file }) {
    for (const at of file.isTest ? [] : file.identifiers('Continue').filter(isOption)) {
      const lists = file.identifiers('List', at.topLevel).filter(({ call }) => call);
      if (lists.length === 0 || !lists.every(readsCache)) continue;
      if (UNCACHED.some((word) => go.filesHolding(file, 'module', word).items.some(({ isTest }) => !isTest))) return;
      yield { at };
    }
  },
});

function isOption(name: go.Node): boolean {
  if (go.refersTo(name.withQualifier, [`${IMPORTS.client}.Continue`])) return true;
  const isSet = go.valueGivenTo(name) !== undefined;
  return isSet && (go.typeOf(go.ownerOf(name))?.isOneOf([`${IMPORTS.client}.ListOptions`]) ?? false);
}

/** Whether a `List` is of typed objects, and each client that is seen to get there is the manager's. */
function readsCache(name: go.Node): boolean {
  const [client, list] = [go.ownerOf(name), go.dynamicTypeOf(name.call?.list('arguments')[1])];
  if (!client || !list?.pointer || ANY_KIND.test(list.name)) return false;
  const embedded = go.typeOf(client)?.embedded.find((type) => ['Client', 'Reader'].includes(type.name));
  const made = go
    .originsOf(client, embedded?.name)
    .flatMap(({ value }) => (value?.type === 'call_expression' ? value : []));
  return made.length > 0 && made.every((value) => go.typeOf(value)?.isOneOf(CACHED));
}
