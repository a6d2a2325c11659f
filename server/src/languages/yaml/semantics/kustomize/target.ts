import { isPattern, matchesPattern } from '../../../../engine/text/pack-pattern';
import type { DeclaredObject } from '../objects/declared';
import type { ApiVersion } from '../objects/objects';

export type Match = 'yes' | 'maybe' | 'no';

/** Undefined if the selector does not ask, and null if a template or a variable says what it asks for. */
export type Criterion = string | null | undefined;

/** Which objects a Kustomize selector asks for. */
export interface Target {
  readonly group?: Criterion;
  readonly version?: Criterion;
  readonly kind?: Criterion;
  readonly name?: Criterion;
  readonly namespace?: Criterion;
  readonly labelSelector?: Criterion;
  readonly annotationSelector?: Criterion;
  /** Its criteria are regular expressions, each of which must match a whole value. */
  readonly patterns: boolean;
}

/** What the steps of a build may have changed about an object before a selector sees it. */
export interface BuildEffects {
  /** `affixed`: a name may have gained a prefix or a suffix. */
  readonly names: 'same' | 'affixed' | 'any';
  readonly labels: boolean;
}

export function allOf(...answers: Match[]): Match {
  if (answers.includes('no')) return 'no';
  return answers.includes('maybe') ? 'maybe' : 'yes';
}

export function isLiteral(criterion: Criterion): criterion is string {
  return typeof criterion === 'string' && /^[\w.-]*$/.test(criterion);
}

export function matches({ patterns }: Target, criterion: Criterion, value: string | undefined): Match {
  if (criterion === undefined || criterion === value) return 'yes';
  if (criterion === null || value === undefined) return 'maybe';
  if (!patterns || /^[\w-]*$/.test(criterion)) return 'no';
  const pattern = `^(?:${criterion})$`;
  if (!isPattern(pattern)) return 'maybe';
  return matchesPattern(pattern, value) ? 'yes' : 'no';
}

export function matchesVersion(target: Target, { version, templated }: Omit<ApiVersion, 'group'>): Match {
  if (!templated) return matches(target, target.version, version);
  if (isLiteral(target.version) && !target.version.startsWith(version)) return 'no';
  return matches(target, target.version, undefined);
}

/** Whether an object meets all that a target asks, apart from its group and version. */
export function matchesObject(target: Target, object: DeclaredObject, transformed: BuildEffects): Match {
  const kind = matches(target, target.kind, object.kind);
  if (kind === 'no') return kind;
  const relabelled = transformed.labels || object.templated;
  return allOf(
    kind,
    matchesName(target, object.name, transformed),
    // A kustomization, Flux, Argo CD and `kubectl` can each set the namespace.
    matches(target, target.namespace, object.namespace) === 'yes' ? 'yes' : 'maybe',
    matchesLabels(target.labelSelector, object.labels, relabelled),
    matchesLabels(target.annotationSelector, object.annotations, relabelled),
  );
}

/** Whether an object gets past one entry of a replacement's `reject` list. */
export function escapesReject(
  reject: Target,
  object: DeclaredObject,
  effects: BuildEffects,
  apiVersion?: ApiVersion,
): Match {
  const { labelSelector, annotationSelector, patterns, ...identity } = reject;
  const byIdentity = Object.values<Criterion>(identity).some((criterion) => criterion !== undefined);
  const byLabels = labelSelector !== undefined || annotationSelector !== undefined;
  // Releases of Kustomize differ on an entry that has both.
  if (byIdentity === byLabels) return byIdentity ? 'maybe' : 'yes';
  const version = apiVersion ? matchesVersion(reject, apiVersion) : 'maybe';
  const match = allOf(
    matchesObject(reject, object, effects),
    matches(reject, reject.group, apiVersion?.group),
    version,
  );
  return ({ yes: 'no', maybe: 'maybe', no: 'yes' } as const)[match];
}

function matchesName(target: Target, name: string | undefined, { names }: BuildEffects): Match {
  const answer = matches(target, target.name, name);
  if (answer !== 'no' || names === 'same') return answer;
  return names === 'affixed' && isLiteral(target.name) && !target.name.includes(name ?? '') ? 'no' : 'maybe';
}

const REQUIREMENT = /^\s*(!?)\s*([\w./-]+)\s*(?:(==?|!=)\s*([\w.-]*)|\s(in|notin)\s*\(([^)]*)\))?\s*$/;

export function matchesLabels(selector: Criterion, labels: DeclaredObject['labels'], relabelled: boolean): Match {
  if (selector === undefined) return 'yes';
  if (selector === null) return 'maybe';
  const answers = (selector.match(/(?:\([^)]*\)|[^,])+/g) ?? []).map((requirement): Match => {
    const [, not, key, operator, value, setOperator, set] = REQUIREMENT.exec(requirement) ?? [];
    if (key === undefined || (labels.has(key) && labels.get(key) === undefined)) return 'maybe';
    const values = (set ?? value)?.split(',').map((word) => word.trim());
    const found = labels.has(key) && (values?.includes(labels.get(key) ?? '') ?? true);
    if (found !== (not === '!' || operator === '!=' || setOperator === 'notin')) return 'yes';
    return relabelled ? 'maybe' : 'no';
  });
  return allOf(...answers);
}
