import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { membersOf, smallSetOf, withMember, withoutMember, type SmallSet } from './small-set';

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

type AnyQuery = GraphQuery<unknown, unknown, unknown>;

/** What a query threw, which is remembered like a value. */
class Thrown {
  constructor(readonly error: unknown) {}
}

/** The value of a cell that has not been computed, or that was kept only briefly. */
const ABSENT = Symbol('absent');

/** One query for one key. A workspace has about seven for each file, so their size decides the memory that it takes. */
interface Cell {
  readonly query: AnyQuery;
  readonly key: unknown;
  value: unknown;
  /** `suspect`: something upstream has changed, which may or may not change this. */
  state: 'fresh' | 'suspect' | 'outdated' | 'computing';
  inputs: SmallSet<Cell>;
  dependents: SmallSet<Cell>;
}

const BRIEF_CELLS = 48;
/** A text is far smaller than its tree, and finding a module's callers reads many, so more of them are kept. */
const BRIEF_TEXT_LENGTH = 3_600_000;

/** Memoises queries and tracks what each one read, so that a change computes again only what it reaches. */
export class QueryGraph {
  private readonly tables = new Map<AnyQuery, Map<string, Cell>>();
  private readonly stale = new Map<AnyQuery, Set<unknown>>();
  private readonly recent = new LRUCache<Cell, Cell>({ max: BRIEF_CELLS, dispose: forget });
  private readonly recentTexts = new LRUCache<Cell, Cell>({ maxSize: BRIEF_TEXT_LENGTH, dispose: forget });
  private reading: Set<Cell> | undefined;

  constructor(
    private readonly context: unknown,
    /** False if no input will ever change, which spares recording what each query read. */
    private readonly tracksInputs: boolean,
  ) {}

  get(query: AnyQuery, key: unknown): unknown {
    const cell = this.cell(query, key);
    this.reading?.add(cell);
    this.refresh(cell);
    const value = cell.value === ABSENT ? this.compute(cell) : cell.value;
    if (query.keep === 'briefly') this.markUsed(cell);
    if (value instanceof Thrown) throw value.error;
    return value;
  }

  invalidate(query: AnyQuery, key: string): void {
    if (!this.tracksInputs) throw new Error('The files of this project were not meant to change.');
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
    const id = typeof key === 'string' ? key : (query.identify?.(key) ?? JSON.stringify(key));
    let cell = table.get(id);
    if (!cell) {
      cell = { query, key, value: ABSENT, state: 'outdated', inputs: undefined, dependents: undefined };
      table.set(id, cell);
    }
    return cell;
  }

  /** Makes a cell fresh. A brief cell may be left without a value. */
  private refresh(cell: Cell): void {
    if (cell.state === 'fresh') return;
    if (cell.state === 'computing') throw new Error(`A query depends on itself, for ${String(cell.key)}.`);
    // In the order in which they were read, and no further than the first that changes, which outdates this cell.
    for (const input of membersOf(cell.inputs)) if (cell.state === 'suspect') this.refresh(input);
    if (cell.state === 'suspect') {
      cell.state = 'fresh';
      return;
    }
    const previous = cell.value;
    const value = this.compute(cell);
    if (cell.query.keep === 'briefly') this.markUsed(cell);
    if (cell.dependents === undefined) return;
    if (cell.query.keep === 'facts' && isDeepStrictEqual(previous, value)) return;
    for (const dependent of membersOf(cell.dependents)) if (dependent.state === 'suspect') dependent.state = 'outdated';
  }

  private compute(cell: Cell): unknown {
    const { reading } = this;
    const inputs = this.tracksInputs ? new Set<Cell>() : undefined;
    this.reading = inputs;
    cell.state = 'computing';
    this.recentTexts.delete(cell);
    try {
      cell.value = cell.query.compute(this.context, cell.key);
    } catch (error) {
      cell.value = new Thrown(error);
    } finally {
      this.reading = reading;
    }
    if (inputs) setInputs(cell, inputs);
    cell.state = 'fresh';
    return cell.value;
  }

  private markUsed(cell: Cell): void {
    const { value } = cell;
    if (this.recentTexts.get(cell)) return;
    // The cap on a text's size lets the latest texts stay, however large they are.
    if (typeof value === 'string') {
      this.recentTexts.set(cell, cell, { size: Math.min(value.length + 1, BRIEF_TEXT_LENGTH / BRIEF_CELLS) });
    } else if (value !== undefined && !(value instanceof Thrown)) this.recent.set(cell, cell);
  }
}

function setInputs(cell: Cell, inputs: ReadonlySet<Cell>): void {
  for (const input of membersOf(cell.inputs)) {
    if (!inputs.has(input)) input.dependents = withoutMember(input.dependents, cell);
  }
  for (const input of inputs) input.dependents = withMember(input.dependents, cell);
  cell.inputs = smallSetOf([...inputs]);
}

function forget(cell: Cell): void {
  cell.value = ABSENT;
}
