import { parseAllDocuments } from 'yaml';
import type { DeployedObject } from '../../../server/src/languages/yaml/semantics/deployed/clusters';
import { isCertain, textAt } from '../../../server/src/languages/yaml/semantics/deployed/values';
import type { Data } from './intended';

/** Compares what Breakwater works out about the objects of a build with what a real tool renders. */

const NAMES = ['metadata.name', 'metadata.namespace', 'spec.owner.name'];
/** `spec.mark` tells the objects of a made-up build apart, whatever their names become. */
const FIELDS = [...NAMES, 'kind', 'spec.owner.kind', 'spec.mark'].map((path) => path.split('.'));

export interface Comparison {
  /** The names, namespaces and owners, present or absent, of the real objects. */
  values: number;
  certain: number;
  faults: string[];
}

export function objectsOf(rendered: string): Data[] {
  return parseAllDocuments(rendered, { schema: 'failsafe', logLevel: 'silent' }).map((one) => one.toJS() as Data);
}

const realAt = (object: Data, keys: string[]) =>
  keys.reduce((inner: unknown, key) => (inner as Data | undefined)?.[key], object) || undefined;

function fits({ data }: DeployedObject, real: Data): boolean {
  return FIELDS.every(
    (keys) => !isCertain(textAt(data, ...keys) ?? '') || textAt(data, ...keys) === realAt(real, keys),
  );
}

/** Pairs each of `ours` with a real object of its own that has all of its certain values. */
export function compare(ours: readonly DeployedObject[], reals: readonly Data[]): Comparison {
  const partners = new Map<Data, DeployedObject>();
  const pair = (object: DeployedObject, tried: Set<Data>): boolean =>
    reals.some((real) => {
      if (tried.has(real) || !fits(object, real)) return false;
      tried.add(real);
      const rival = partners.get(real);
      if (rival && !pair(rival, tried)) return false;
      partners.set(real, object);
      return true;
    });
  // An object that has a partner keeps one, so those that must be there go first.
  const alone = ours
    .toSorted((a, b) => Number(a.mayBeDeleted ?? false) - Number(b.mayBeDeleted ?? false))
    .filter((object) => !pair(object, new Set()) && !object.mayBeDeleted);
  const missed = ours.some(({ amongUnseen }) => amongUnseen) ? [] : reals.filter((real) => !partners.has(real));
  const certainIn = ({ data }: DeployedObject) =>
    NAMES.filter((path) => isCertain(textAt(data, ...path.split('.')) ?? '')).length;
  return {
    values: reals.length * NAMES.length,
    certain: [...partners.values()].reduce((sum, object) => sum + certainIn(object), 0),
    faults: [
      ...alone.map(({ data }) => `Only ours: ${FIELDS.map((keys) => textAt(data, ...keys)).join(' ')}`),
      ...missed.map((real) => `Only real: ${FIELDS.map((keys) => realAt(real, keys)).join(' ')}`),
    ],
  };
}
