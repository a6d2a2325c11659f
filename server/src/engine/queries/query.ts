/** A pure function of a context and a key. */
export interface GraphQuery<Context, Key, Value> {
  /**
   * - `briefly`: large, such as a syntax tree. Only the latest few are kept, and the rest are computed again.
   * - `facts`: small, plain data without offsets, that other files depend on. It is kept, and when it comes out
   *   equal after an edit, nothing that depends on it is computed again.
   * - `result`: kept, and never compared.
   */
  readonly keep: 'briefly' | 'facts' | 'result';
  compute(context: Context, key: Key): Value;
  /** Tells keys apart. It is needed only if a key is more than a string or plain JSON, as one that holds a rule is. */
  identify?(key: Key): string;
}

export type AnyQuery = GraphQuery<unknown, unknown, unknown>;

/** Computes queries, and remembers their values. */
export interface QueryStore {
  get(query: AnyQuery, key: unknown): unknown;
  invalidate(query: AnyQuery, key: string): void;
  takeStale(query: AnyQuery): unknown[];
}

/** What a query threw, which is remembered like a value. */
export class Thrown {
  constructor(readonly error: unknown) {}
}

export function idOf(query: AnyQuery, key: unknown): string {
  return typeof key === 'string' ? key : (query.identify?.(key) ?? JSON.stringify(key));
}

export function valueOrThrown(query: AnyQuery, context: unknown, key: unknown): unknown {
  try {
    const value = query.compute(context, key);
    return query.keep === 'facts' && Array.isArray(value) ? compact(value) : value;
  } catch (error) {
    return new Thrown(error);
  }
}

const EMPTY: readonly never[] = Object.freeze([]);

/** Most lists of facts are empty, and one that `filter` or `push` has made has room for 16 more items. */
function compact(list: readonly unknown[]): readonly unknown[] {
  return list.length === 0 ? EMPTY : list.slice();
}

export function circularQuery(key: unknown): Error {
  return new Error(`A query depends on itself, for ${String(key)}.`);
}
