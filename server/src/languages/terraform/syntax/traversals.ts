import type { Span } from '../../../engine/text/spans';
import { perDocument } from './document';
import { textOf, type Attribute, type Block, type Document, type Expression } from './model';
import { tokensOf, type Token } from './scanner';

export interface Step extends Span {
  /** `call` is a function that hands on its first argument or a part of it, as in `one(list).name`. */
  readonly kind: 'name' | 'index' | 'splat' | 'call';
  /** The name, the index's code, or the function. */
  readonly text: string;
  /** Written with a dot, as in `.0` and `.*`. */
  readonly legacy?: boolean;
}

/** A name and the steps after it: `a.b[0].c`. The span takes in any call that is a step. */
export interface Traversal extends Span {
  readonly root: Step;
  readonly steps: readonly Step[];
  /** The blocks around it, outermost first. */
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
  /** It is all of the attribute's value. */
  readonly whole: boolean;
  /** Present if it is what a `for` goes over. */
  readonly loop?: Span & { readonly key?: string; readonly value: string };
}

const PASSING_CALLS = new Set(['one', 'values', 'element', 'try', 'tolist', 'toset', 'lookup', 'slice']);
/** Where the JSON syntax takes code in a plain string. */
const BARE_IN_JSON = new Set(['depends_on', 'replace_triggered_by', 'to']);

/** Every traversal of a file, by its root. Tokens are enough for that, and much cheaper than trees. */
export const traversalsByRoot = perDocument((document): ReadonlyMap<string, readonly Traversal[]> => {
  const byRoot = new Map<string, Traversal[]>();
  const visit = (block: Block, outer: readonly Block[]): void => {
    const blocks = [...outer, block];
    const nested = new Set(block.blocks.map((child) => child.type));
    for (const attribute of block.attributes) {
      if (document.syntax === 'json' && nested.has(attribute.name)) continue;
      for (const tokens of tokenRuns(document, attribute)) {
        for (const traversal of new Run(tokens).traversals(blocks, attribute)) {
          const sharing = byRoot.get(traversal.root.text);
          if (sharing) sharing.push(traversal);
          else byRoot.set(traversal.root.text, [traversal]);
        }
      }
    }
    for (const child of block.blocks) visit(child, blocks);
  };
  for (const block of document.blocks) visit(block, []);
  for (const sharing of byRoot.values()) sharing.sort((a, b) => a.start - b.start);
  return byRoot;
});

/** The steps of an `ignore_changes` entry, bare or in quotes. Its first name is a step too. */
export function relativeSteps(document: Document, entry: Span): Step[] {
  const quote = document.text[entry.start] === '"' ? 1 : 0;
  const tokens = detached(document, { start: entry.start + quote, end: entry.end - quote });
  const [first] = tokens;
  return first?.kind === 'word' ? [{ ...first, kind: 'name' }, ...new Run(tokens).steps(0, 0).steps] : [];
}

function tokenRuns(document: Document, attribute: Attribute): Token[][] {
  if (!textOf(document, attribute.value).includes('.')) return [];
  if (document.syntax === 'native') return [significant(tokensOf(document.text, attribute.value))];
  const quote = BARE_IN_JSON.has(attribute.name) ? 1 : 0;
  return stringsIn(attribute.expression).map(({ start, end }) =>
    detached(document, { start: start + quote, end: end - quote }),
  );
}

function stringsIn(value: Expression | undefined): Span[] {
  if (value?.kind === 'tuple') return value.items.flatMap(stringsIn);
  if (value?.kind === 'object') return value.members.flatMap((member) => stringsIn(member.value));
  return value?.kind === 'literal' && typeof value.value === 'string' ? [value] : [];
}

/** Escaped quotes become real ones inside an interpolation, with a space in front to keep the offsets. */
function detached(document: Document, span: Span): Token[] {
  const code = textOf(document, span).replace(/\\./g, (escape) => (escape === '\\"' ? ' "' : '  '));
  return significant(tokensOf(code)).map((token) => ({
    ...token,
    start: token.start + span.start,
    end: token.end + span.start,
  }));
}

function significant(tokens: Token[]): Token[] {
  return tokens.filter(({ kind }) => kind !== 'comment' && kind !== 'newline');
}

class Run {
  /** For each opening token, the index of the one that closes it. */
  private readonly closers = new Map<number, number>();

  constructor(private readonly tokens: readonly Token[]) {
    const open: number[] = [];
    tokens.forEach(({ kind }, index) => {
      if (kind === 'open') open.push(index);
      if (kind === 'close') this.closers.set(open.pop() ?? -1, index);
    });
  }

  *traversals(blocks: readonly Block[], attribute: Attribute): Generator<Traversal> {
    for (const [index, token] of this.tokens.entries()) {
      if (token.kind !== 'word' || this.is(index - 1, '.')) continue;
      if (!this.is(index + 1, '.') && !this.is(index + 1, '[')) continue;
      const { steps, first, last } = this.steps(index, index);
      const margin = this.is(0, '"') && this.is(1, '${') ? 2 : 0;
      yield {
        root: { ...token, kind: 'name' },
        steps,
        start: this.tokens[first]?.start ?? token.start,
        end: this.tokens[last]?.end ?? token.end,
        blocks,
        attribute,
        whole: first === margin && last === this.tokens.length - 1 - margin,
        loop: this.loop(first, last),
      };
    }
  }

  steps(first: number, last: number): { steps: Step[]; first: number; last: number } {
    const steps: Step[] = [];
    for (;;) {
      const next = this.step(last + 1);
      if (next) {
        steps.push(next.step);
        last = next.last;
        continue;
      }
      const call = this.tokens[first - 2];
      const close = this.closers.get(first - 1);
      if (close === undefined || !this.is(first - 1, '(') || (close !== last + 1 && !this.is(last + 1, ','))) break;
      if (call?.kind !== 'word' || !PASSING_CALLS.has(call.text)) break;
      const key = call.text === 'lookup' ? this.quotedName(last + 2) : undefined;
      steps.push(key ?? { kind: 'call', text: call.text, start: call.start, end: call.end });
      [first, last] = [first - 2, close];
    }
    return { steps, first, last };
  }

  private is(index: number, text: string): boolean {
    const token = this.tokens[index];
    return token?.text === text && token.kind !== 'text';
  }

  private quotedName(index: number): Step | undefined {
    const name = this.tokens[index + 1];
    if (!this.is(index, '"') || name?.kind !== 'text' || !this.is(index + 2, '"')) return undefined;
    const text = name.text.trimEnd();
    return { kind: 'name', text, start: name.start, end: name.start + text.length };
  }

  private step(index: number): { step: Step; last: number } | undefined {
    const token = this.tokens[index];
    const next = this.tokens[index + 1];
    if (!token || !next) return undefined;
    if (this.is(index, '.')) {
      if (next.kind === 'word') return { step: { ...next, kind: 'name' }, last: index + 1 };
      const kind = next.kind === 'number' ? 'index' : 'splat';
      return { step: { kind, text: next.text, legacy: true, start: token.start, end: next.end }, last: index + 1 };
    }
    const last = this.is(index, '[') ? this.closers.get(index) : undefined;
    const close = this.tokens[last ?? -1];
    if (last === undefined || !close) return undefined;
    const name = last === index + 4 ? this.quotedName(index + 1) : undefined;
    const text = last === index + 2 ? next.text : (name?.text ?? '');
    const kind = this.is(index + 1, '*') ? 'splat' : 'index';
    return { step: { kind, text, start: token.start, end: close.end }, last };
  }

  private loop(first: number, last: number): Traversal['loop'] {
    const value = this.tokens[first - 2]?.text;
    if (!this.is(first - 1, 'in') || !this.is(last + 1, ':') || value === undefined) return undefined;
    const paired = this.is(first - 3, ',');
    const start = this.tokens[last + 1]?.end;
    const end = this.tokens[this.closers.get(first - (paired ? 6 : 4)) ?? -1]?.start;
    if (start === undefined || end === undefined) return undefined;
    return { key: paired ? this.tokens[first - 4]?.text : undefined, value, start, end };
  }
}
