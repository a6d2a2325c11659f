import { isDeepStrictEqual } from 'node:util';
import { Loading } from './lazy';
import type { Project } from './project';
import { Recent } from './recent';

/** A pure function of a project and a key, usually a path. Define each once, at the top of a module. */
export interface Query<T> {
  /**
   * - `briefly`: large, such as a syntax tree. Only the latest few are kept, and the rest are computed again.
   * - `facts`: small, plain data without offsets, that other files depend on. It is kept, and when it comes out
   *   equal after an edit, nothing that depends on it is computed again.
   * - `result`: kept, and never compared.
   */
  readonly keep: 'briefly' | 'facts' | 'result';
  compute(project: Project, key: string): T;
}

type Outcome = { readonly value: unknown } | { readonly error: unknown };

interface Cell {
  readonly query: Query<unknown>;
  readonly key: string;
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
export class Graph {
  private readonly tables = new Map<Query<unknown>, Map<string, Cell>>();
  private readonly stale = new Map<Query<unknown>, Set<string>>();
  private readonly recent = new Recent<Cell>(BRIEF_CELLS, 0, forget);
  private readonly recentTexts = new Recent<Cell>(BRIEF_CELLS, BRIEF_TEXT_LENGTH, forget);
  private reading: Set<Cell> | undefined;
  private revision = 0;

  constructor(private readonly project: Project) {}

  get<T>(query: Query<T>, key: string): T {
    const cell = this.cell(query, key);
    this.reading?.add(cell);
    this.refresh(cell);
    const outcome = cell.outcome ?? this.compute(cell);
    if (query.keep === 'briefly') this.touch(cell);
    if ('error' in outcome) throw outcome.error;
    return outcome.value as T;
  }

  invalidate(query: Query<unknown>, key: string): void {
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
        this.stale.set(dependent.query, (this.stale.get(dependent.query) ?? new Set<string>()).add(dependent.key));
      }
    }
  }

  takeStale(query: Query<unknown>): string[] {
    const keys = [...(this.stale.get(query) ?? [])];
    this.stale.delete(query);
    return keys;
  }

  private cell(query: Query<unknown>, key: string): Cell {
    let table = this.tables.get(query);
    if (!table) this.tables.set(query, (table = new Map<string, Cell>()));
    let cell = table.get(key);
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
      table.set(key, cell);
    }
    return cell;
  }

  /** Brings `changedAt` up to date. A brief cell may be left without an outcome. */
  private refresh(cell: Cell): void {
    if (cell.state === 'fresh') return;
    if (cell.state === 'computing') throw new Error(`A query depends on itself, for ${cell.key}.`);
    if (cell.state === 'suspect' && !this.hasChangedInput(cell)) {
      cell.state = 'fresh';
      cell.verifiedAt = this.revision;
      return;
    }
    const previous = cell.outcome;
    const outcome = this.compute(cell);
    if (cell.query.keep !== 'facts' || !isDeepStrictEqual(previous, outcome)) cell.changedAt = this.revision;
    if (cell.query.keep === 'briefly') this.touch(cell);
  }

  private hasChangedInput(cell: Cell): boolean {
    return cell.inputs.some((input) => {
      this.refresh(input);
      return input.changedAt > cell.verifiedAt;
    });
  }

  private compute(cell: Cell): Outcome {
    const { reading } = this;
    const { state } = cell;
    const inputs = new Set<Cell>();
    this.reading = inputs;
    cell.state = 'computing';
    try {
      cell.outcome = { value: cell.query.compute(this.project, cell.key) };
    } catch (error) {
      if (error instanceof Loading) {
        cell.state = state;
        throw error;
      }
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

  private touch(cell: Cell): void {
    const value = cell.outcome && 'value' in cell.outcome ? cell.outcome.value : undefined;
    if (typeof value === 'string') this.recentTexts.touch(cell, value.length);
    else this.recent.touch(cell, 1);
  }
}

function forget(cell: Cell): void {
  cell.outcome = undefined;
}
