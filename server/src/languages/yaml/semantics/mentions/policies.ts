import type { Dependency } from '../../../../engine/model/rule';
import { literalAt, type Mapping, type Node } from '../../syntax/nodes';
import { identityOf, writtenAt, type KubernetesObject } from '../objects/objects';

/** Objects that choose requests by their API version: admission policies, web hooks, Kyverno, Gatekeeper and their like. */

const POLICY_KIND = /Policy|WebhookConfiguration|ConstraintTemplate/;
export const MAY_HOLD_POLICY = new RegExp(`${POLICY_KIND.source}|gatekeeper\\.sh/`);
const ADMISSION = 'admissionregistration.k8s.io';

export function isPolicy({ kind = '', apiVersions }: KubernetesObject): boolean {
  return POLICY_KIND.test(kind) || apiVersions.some(({ group }) => group.endsWith('.gatekeeper.sh'));
}

/** A policy against old versions names them on purpose, and must never be turned against their successors. */
export function bansOldVersions(policy: KubernetesObject): boolean {
  return /deprecated[\w-]*api/i.test(identityOf(policy));
}

/** The operator's own web hooks come with each release, in a copy of its install manifest or chart. */
export function isPartOfOperator(policy: KubernetesObject, { installedBy }: Dependency): boolean {
  const { charts = [], images = [] } = installedBy ?? {};
  const name = writtenAt(policy, 'metadata', 'name') ?? '';
  return /WebhookConfiguration$/.test(policy.kind ?? '') && [...charts, ...images].some((one) => name.includes(one));
}

/**
 * Whether the API server converts a request in any other version to the one that a rule names, so that the rule matches
 * it too. It does so by default, for as long as that version is served.
 */
export function matchesAnyVersion({ apiVersions }: KubernetesObject, rule: Mapping): boolean {
  const matchPolicy = rule.parent?.holder?.mapping.entries.find(({ name }) => name === 'matchPolicy');
  const isEquivalent = !matchPolicy || literalAt(matchPolicy.value) === 'Equivalent';
  return isEquivalent && apiVersions.some(({ group }) => group === ADMISSION);
}

/** Whether a policy may answer differently once it is given an object in another version with the same fields. */
export function mayReadVersion({ document, root, kind = '' }: KubernetesObject): boolean {
  const source = document.source(root);
  // A web hook's code is not here, and a mutation is written for one version.
  return !kind.startsWith('ValidatingAdmissionPolicy') || /\.\??(?:apiVersion|version)\b|\{\{/.test(source);
}

/** The part of a policy that says what it matches or what it exempts, if a node is in one. */
export function clauseAround(node: Node): Node | undefined {
  let clause: Node | undefined = node;
  while (clause && !/^(?:match|exclude|excludeResourceRules)$/.test(clause.holder?.name ?? '')) clause = clause.parent;
  return clause;
}
