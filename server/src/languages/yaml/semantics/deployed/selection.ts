import { allOf, matches, matchesLabels, type Criterion, type Match, type Target } from '../kustomize/target';
import { apiVersionOf, idOf, type BuiltObject, type ObjectId } from './built-object';
import { fieldAt, isFields, isUnknown, UNKNOWN, type Value } from './values';

/** Each step of Kustomize has its own idea of which of an object's ids count. */

export function anyOf(answers: readonly Match[]): Match {
  if (answers.includes('yes')) return 'yes';
  return answers.includes('maybe') ? 'maybe' : 'no';
}

export function not(answer: Match): Match {
  return ({ yes: 'no', maybe: 'maybe', no: 'yes' } as const)[answer];
}

export function isSame(a: string, b: string): Match {
  if (isUnknown(a) || isUnknown(b)) return 'maybe';
  return a === b ? 'yes' : 'no';
}

function meets(target: Target, criterion: Criterion, value: string): Match {
  return matches(target, criterion, isUnknown(value) ? undefined : value);
}

export function matchesType(target: Target, object: BuiltObject, kind = idOf(object).kind): Match {
  const { group, version } = apiVersionOf(object);
  const ofKind = meets(target, target.kind, kind);
  if (ofKind === 'no') return ofKind;
  return allOf(ofKind, meets(target, target.group, group), meets(target, target.version, version));
}

function matchesPairs(selector: Criterion, pairs: Value | undefined): Match {
  if (selector === undefined) return 'yes';
  if (typeof pairs === 'string' || fieldAt(pairs, UNKNOWN)) return 'maybe';
  const known = (value: Value): string | undefined =>
    typeof value === 'string' && !isUnknown(value) ? value : undefined;
  const labels = new Map([...(isFields(pairs) ? pairs : [])].map(([key, value]) => [key, known(value)]));
  // An unknown label may also be absent, and `matchesLabels` gives up on any requirement that names one.
  return matchesLabels(selector, labels, false);
}

export function matchesSelectors({ labelSelector, annotationSelector }: Target, { data }: BuiltObject): Match {
  return allOf(
    matchesPairs(labelSelector, fieldAt(data, 'metadata', 'labels')),
    matchesPairs(annotationSelector, fieldAt(data, 'metadata', 'annotations')),
  );
}

/** The target of a patch goes by an object's first and current name and namespace, in any combination. */
export function isPatchTarget(target: Target, object: BuiltObject): Match {
  const type = matchesType(target, object);
  if (type === 'no') return type;
  const ids = [idOf(object), ...object.earlierIds.slice(0, 1)];
  return allOf(
    type,
    anyOf(ids.map(({ name }) => meets(target, target.name, name))),
    anyOf(ids.map(({ namespace }) => meets(target, target.namespace, namespace))),
    matchesSelectors(target, object),
  );
}

export function idsOf(object: BuiltObject): ObjectId[] {
  return [...object.earlierIds, idOf(object)];
}

/** A replacement goes by any one of an object's ids. Kustomize 5.8 reads its criteria as patterns, and 5.7 does not. */
export function hasId(target: Target, object: BuiltObject): Match {
  const answerAs = (reading: Target): Match =>
    anyOf(
      idsOf(object).map(({ kind, name, namespace }) =>
        allOf(
          matchesType(reading, object, kind),
          meets(reading, target.name, name),
          meets(reading, target.namespace, namespace),
        ),
      ),
    );
  const answer = answerAs(target);
  return answer === 'no' || answer === answerAs({ ...target, patterns: false }) ? answer : 'maybe';
}
