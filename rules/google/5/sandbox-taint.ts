import { defineRule, holdersOf, insertItems, isIgnored, truthOf } from '../../../server/src/languages/terraform/api';

const TAINT = { key: 'sandbox.gke.io/runtime', value: 'gvisor', effect: 'NO_SCHEDULE' };
const PLACES = [
  { resource: ['google_container_cluster', 'google_container_node_pool'], path: 'node_config.taint' },
  { resource: ['google_container_cluster'], path: 'node_pool.node_config.taint' },
];

export default defineRule({
  triggers: () => [['sandbox_config'], PLACES.flatMap(({ resource }) => resource)],
  *check(context) {
    for (const scope of PLACES.flatMap((place) => holdersOf(context, place))) {
      const [sandbox] = scope.children('sandbox_config');
      if (!sandbox || scope.top.block.broken || isIgnored(scope, [...scope.path, 'taint'].join('.'))) continue;
      if (scope.attribute('taint') || truthOf(scope, { path: 'taint.key', is: TAINT.key }) !== 'no') continue;
      const items = Object.entries(TAINT).map(([name, literal]) => ({ name, value: { literal } }));
      const edits = insertItems(scope, [{ name: 'taint', items }]);
      yield sandbox.isDynamic
        ? scope.hit(sandbox.head, { noFix: 'The taint belongs only on the pools that get this block.' })
        : scope.hit(sandbox.head, { fixes: [{ title: 'Add the sandbox taint', safety: 'review', edits }] });
    }
  },
});
