import {
  type Check,
  type Fix,
  insertItems,
  truthOf,
  isIgnored,
  childScopes,
  holdersOf,
  isDynamic,
  type Scope,
  attributeNamed,
} from '../../../server/src/languages/terraform/api';
import { unconvertedRule } from '../../../server/src/languages/unconverted-rule';

const TAINT = { key: 'sandbox.gke.io/runtime', value: 'gvisor', effect: 'NO_SCHEDULE' };
const PLACES = [
  { resource: ['google_container_cluster', 'google_container_node_pool'], path: 'node_config.taint' },
  { resource: ['google_container_cluster'], path: 'node_pool.node_config.taint' },
];

const sandboxTaint: Check = function* (context) {
  for (const scope of PLACES.flatMap((place) => holdersOf(context, place))) {
    const [sandbox] = childScopes(scope, 'sandbox_config');
    const { block, address } = scope.declaration;
    if (!sandbox || block.broken || mayHaveTaint(scope)) continue;
    if (isIgnored(scope.declaration, [...scope.path, 'taint'].join('.'))) continue;
    const items = Object.entries(TAINT).map(([name, literal]) => ({ name, value: { literal } }));
    const fix: Fix = {
      title: 'Add the sandbox taint',
      safety: 'review',
      edits: insertItems(scope, [{ name: 'taint', items }]),
    };
    yield isDynamic(sandbox)
      ? { span: sandbox.head, subject: address, noFix: 'The taint belongs only on the pools that get this block.' }
      : { span: sandbox.head, subject: address, fixes: [fix] };
  }
};

function mayHaveTaint(scope: Scope): boolean {
  if (attributeNamed(scope.body, 'taint')) return true;
  return truthOf(scope, { path: 'taint.key', is: TAINT.key }) !== 'no';
}

export default unconvertedRule(sandboxTaint);
