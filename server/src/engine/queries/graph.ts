import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';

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
type Outcome = { readonly value: unknown } | { readonly error: unknown };

/** One query for one key. */
interface Cell {
  readonly query: AnyQuery;
  readonly key: unknown;
  outcome: Outcome | undefined;
  /** `suspect`: something upstream has changed, which may or may not change this. */
  state: 'fresh' | 'suspect' | 'outdated' | 'computing';
  changedAt: number;
  verifiedAt: number;
  inputs: readonly Cell[];
  dependents: Set<Cell> | undefined;
}

const BRIEF_CELLS = 48;
/** A text is far smaller than its tree, and finding a module's callers reads many, so more of them are kept. */
const BRIEF_TEXT_LENGTH = 6_000_000;
const NO_INPUTS: readonly Cell[] = [];

/** Memoises queries and tracks what each one read, after the red-green scheme of Salsa. */
export class QueryGraph {
  private readonly tables = new Map<AnyQuery, Map<string, Cell>>();
  private readonly stale = new Map<AnyQuery, Set<unknown>>();
  private readonly recent = new LRUCache<Cell, Cell>({ max: BRIEF_CELLS, dispose: forget });
  private readonly recentTexts = new LRUCache<Cell, Cell>({ maxSize: BRIEF_TEXT_LENGTH, dispose: forget });
  private reading: Set<Cell> | undefined;
  private revision = 0;

  constructor(private readonly context: unknown) {}

  get(query: AnyQuery, key: unknown): unknown {
    const cell = this.cell(query, key);
    this.reading?.add(cell);
    this.refresh(cell);
    const outcome = cell.outcome ?? this.compute(cell);
    if (query.keep === 'briefly') this.markUsed(cell);
    if ('error' in outcome) throw outcome.error;
    return outcome.value;
  }

  invalidate(query: AnyQuery, key: string): void {
    const cell = this.tables.get(query)?.get(key);
    if (!cell) return;
    this.revision++;
    cell.state = 'outdated';
    const pending = [cell];
    for (let next = pending.pop(); next; next = pending.pop()) {
      for (const dependent of next.dependents ?? []) {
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
      cell = {
        query,
        key,
        outcome: undefined,
        state: 'outdated',
        changedAt: 0,
        verifiedAt: 0,
        inputs: NO_INPUTS,
        dependents: undefined,
      };
      table.set(id, cell);
    }
    return cell;
  }

  /** Brings `changedAt` up to date. A brief cell may be left without an outcome. */
  private refresh(cell: Cell): void {
    if (cell.state === 'fresh') return;
    if (cell.state === 'computing') throw new Error(`A query depends on itself, for ${String(cell.key)}.`);
    if (cell.state === 'suspect' && !this.hasChangedInput(cell)) {
      cell.state = 'fresh';
      cell.verifiedAt = this.revision;
      return;
    }
    const previous = cell.outcome;
    const outcome = this.compute(cell);
    if (cell.query.keep !== 'facts' || !isDeepStrictEqual(previous, outcome)) cell.changedAt = this.revision;
    if (cell.query.keep === 'briefly') this.markUsed(cell);
  }

  private hasChangedInput(cell: Cell): boolean {
    return cell.inputs.some((input) => {
      this.refresh(input);
      return input.changedAt > cell.verifiedAt;
    });
  }

  private compute(cell: Cell): Outcome {
    const { reading } = this;
    const inputs = new Set<Cell>();
    this.reading = inputs;
    cell.state = 'computing';
    this.recentTexts.delete(cell);
    try {
      cell.outcome = { value: cell.query.compute(this.context, cell.key) };
    } catch (error) {
      cell.outcome = { error };
    } finally {
      this.reading = reading;
    }
    for (const input of cell.inputs) input.dependents?.delete(cell);
    for (const input of inputs) (input.dependents ??= new Set()).add(cell);
    cell.inputs = inputs.size === 0 ? NO_INPUTS : [...inputs];
    cell.state = 'fresh';
    cell.verifiedAt = this.revision;
    return cell.outcome;
  }

  private markUsed(cell: Cell): void {
    const value = cell.outcome && 'value' in cell.outcome ? cell.outcome.value : undefined;
    // The cap on a text's size lets the latest texts stay, however large they are.
    if (typeof value === 'string') {
      this.recentTexts.set(cell, cell, { size: Math.min(value.length + 1, BRIEF_TEXT_LENGTH / BRIEF_CELLS) });
    } else if (value !== undefined) this.recent.set(cell, cell);
  }
}

function forget(cell: Cell): void {
  cell.outcome = undefined;
}
