import { isDeepStrictEqual } from 'node:util';
import { interned } from '../text/interned';
import { circularQuery, idOf, Thrown, valueOrThrown, type AnyQuery, type QueryStore } from './query';
import { RecentValues } from './recent';
import { membersOf, smallListOf, withMember, withoutMember, type SmallList } from './small-list';

/** The value of a cell that has not been computed, or that was kept only briefly. */
const ABSENT = Symbol('absent');

/** One query for one key. A workspace has about seven for each file, so their size decides the memory that it takes. */
interface Cell {
  readonly query: AnyQuery;
  readonly key: unknown;
  value: unknown;
  /** `suspect`: something upstream has changed, which may or may not change this. */
  state: 'fresh' | 'suspect' | 'outdated' | 'computing';
  inputs: SmallList<Cell>;
  dependents: SmallList<Cell>;
}

/** Memoises queries and tracks what each one read, so that a change computes again only what it reaches. */
export class QueryGraph implements QueryStore {
  private readonly tables = new Map<AnyQuery, Map<string, Cell>>();
  private readonly stale = new Map<AnyQuery, Set<unknown>>();
  private readonly recent = new RecentValues<Cell>((cell) => (cell.value = ABSENT));
  private reading: Set<Cell> | undefined;

  constructor(private readonly context: unknown) {}

  get(query: AnyQuery, key: unknown): unknown {
    const cell = this.cell(query, key);
    this.reading?.add(cell);
    this.refresh(cell);
    const value = cell.value === ABSENT ? this.compute(cell) : cell.value;
    if (query.keep === 'briefly') this.recent.markUsed(cell);
    if (value instanceof Thrown) throw value.error;
    return value;
  }

  invalidate(query: AnyQuery, key: string): void {
    const cell = this.tables.get(query)?.get(key);
    if (!cell) return;
    cell.state = 'outdated';
    const pending = [cell];
    for (let next = pending.pop(); next; next = pending.pop()) {
      for (const dependent of membersOf(next.dependents)) {
        if (dependent.state !== 'fresh') continue;
        dependent.state = 'suspect';
        pending.push(dependent);
        if (dependent.query.keep !== 'result') continue;
        this.stale.set(dependent.query, (this.stale.get(dependent.query) ?? new Set()).add(dependent.key));
      }
    }
  }

  takeStale(query: AnyQuery): unknown[] {
    const keys = [...(this.stale.get(query) ?? [])];
    this.stale.delete(query);
    return keys;
  }

  private cell(query: AnyQuery, key: unknown): Cell {
    let table = this.tables.get(query);
    if (!table) this.tables.set(query, (table = new Map<string, Cell>()));
    const id = idOf(query, key);
    let cell = table.get(id);
    if (!cell) {
      const keptId = interned(id);
      const keptKey = typeof key === 'string' ? keptId : key;
      cell = { query, key: keptKey, value: ABSENT, state: 'outdated', inputs: undefined, dependents: undefined };
      table.set(keptId, cell);
    }
    return cell;
  }

  /** Makes a cell fresh. A brief cell may be left without a value. */
  private refresh(cell: Cell): void {
    if (cell.state === 'fresh') return;
    if (cell.state === 'computing') throw circularQuery(cell.key);
    // In the order in which they were read, and no further than the first that changes, which outdates this cell.
    for (const input of membersOf(cell.inputs)) if (cell.state === 'suspect') this.refresh(input);
    if (cell.state === 'suspect') {
      cell.state = 'fresh';
      return;
    }
    const previous = cell.value;
    const value = this.compute(cell);
    if (cell.query.keep === 'briefly') this.recent.markUsed(cell);
    if (cell.dependents === undefined) return;
    if (cell.query.keep === 'facts' && isDeepStrictEqual(previous, value)) return;
    for (const dependent of membersOf(cell.dependents)) if (dependent.state === 'suspect') dependent.state = 'outdated';
  }

  private compute(cell: Cell): unknown {
    const { reading } = this;
    const inputs = (this.reading = new Set<Cell>());
    cell.state = 'computing';
    this.recent.remove(cell);
    try {
      cell.value = valueOrThrown(cell.query, this.context, cell.key);
    } finally {
      this.reading = reading;
    }
    setInputs(cell, inputs);
    cell.state = 'fresh';
    return cell.value;
  }
}

/** Most inputs are those of the last time, and need no change. */
function setInputs(cell: Cell, inputs: Set<Cell>): void {
  const former = membersOf(cell.inputs);
  cell.inputs = smallListOf([...inputs]);
  for (const input of former) {
    if (!inputs.delete(input)) input.dependents = withoutMember(input.dependents, cell);
  }
  for (const added of inputs) added.dependents = withMember(added.dependents, cell);
}
