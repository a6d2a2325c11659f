import type { Check, Fix } from '../../server/src/engine/rule';
import { insertItems } from '../../server/src/languages/terraform/edits/builders';
import { truthOf } from '../../server/src/languages/terraform/kinds/conditions';
import { isIgnored } from '../../server/src/languages/terraform/module/references';
import { childScopes, holdersOf, isDynamic, type Scope } from '../../server/src/languages/terraform/module/scopes';
import { attributeNamed } from '../../server/src/languages/terraform/syntax/model';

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

export default sandboxTaint;
