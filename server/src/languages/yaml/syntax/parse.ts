import { Composer, CST, isAlias, isMap, isPair, isSeq, Lexer, Parser, type Pair, type ParsedNode } from 'yaml';
import type { Problem } from '../../../engine/check/language';
import { SkippedFileError } from '../../../engine/model/errors';
import { tooDeep, tooManyAliases, tooSlow, type Limits } from '../../../engine/model/limits';
import type { Span } from '../../../engine/text/spans';
import { PLACEHOLDER, type MapEntry, type Mapping, type Node, type Scalar, type Sequence } from './nodes';
import { parseSimple } from './simple';
import { skip, startingIn } from './spans';
import type { Template } from './template';

export interface ParseInput extends Template {
  /** The whole file as written. */
  readonly text: string;
  readonly limits: Limits;
}

export interface Tree {
  readonly root: Node | undefined;
  readonly comments: readonly Span[];
  readonly problem: Problem | undefined;
}

/** Memory follows the number of tokens, and `[1,1,1…` has several times as many per megabyte as any manifest. */
const TOKENS_PER_MEGABYTE = 300_000;
/** A longer document may be past the limits on time and tokens, which only the library's parse enforces. */
const LONGEST_SIMPLE = 100_000;
const BLANK_HEAD = 'more-indented leading empty lines';
const JOINED_COMMENT = 'Comments must be separated';
const COLON = /[ \t]*:/y;
const STYLES: Readonly<Record<string, Scalar['style']>> = { BLOCK_LITERAL: 'literal', BLOCK_FOLDED: 'folded' };

/** Parses one document, whose masked text is `slice` and begins at `base`. Throws `SkippedFileError` past a limit. */
export function parseTree(source: ParseInput, slice: string, base: number): Tree {
  const maySkipLibrary = source.actions.length === 0 && slice.length < LONGEST_SIMPLE;
  const simple = maySkipLibrary ? parseSimple(slice, base, source.limits.nesting) : undefined;
  return simple ? { ...simple, problem: undefined } : parseWithLibrary(source, slice, base);
}

/** As `parseTree`. `lexemes` take the place of those that the library's lexer would find. */
export function parseWithLibrary(source: ParseInput, slice: string, base: number, lexemes?: readonly string[]): Tree {
  const { tokens, comments } = tokenise(lexemes ?? new Lexer().lex(slice), base, source.limits);
  // Types are resolved in scalars.ts, and the search for duplicate keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [document] = composer.compose(tokens, true, slice.length);
  const builder = new TreeBuilder(source, base);
  const root = document?.contents ? builder.build(document.contents, 1, base) : undefined;
  // `kubectl` reads `"a"#note`. A masked action at the head of a block scalar looks like a long blank line.
  const error = document?.errors.find(
    ({ message }) => !message.includes(JOINED_COMMENT) && !(source.actions.length > 0 && message.includes(BLANK_HEAD)),
  );
  if (!error) return { root, comments, problem: builder.problem };
  const start = base + Math.min(error.pos[0], slice.trimEnd().length);
  return { root, comments, problem: { reason: `Not valid YAML: ${error.message}.`, span: { start, end: start } } };
}

function tokenise(lexemes: Iterable<string>, base: number, limits: Limits): { tokens: CST.Token[]; comments: Span[] } {
  const deadline = performance.now() + limits.parseMilliseconds;
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: Span[] = [];
  let previous = '';
  let count = 0;
  for (const lexeme of lexemes) {
    const start = base + parser.offset;
    if (lexeme.startsWith('#') && previous !== CST.SCALAR)
      comments.push({ start, end: start + lexeme.trimEnd().length });
    previous = lexeme;
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > limits.nesting + 2) throw tooDeep(limits, { start, end: start });
    if (++count % 1024 !== 0) continue;
    if (performance.now() > deadline) throw tooSlow(limits);
    if (count > Math.max(1, limits.documentMegabytes) * TOKENS_PER_MEGABYTE) {
      const reason = `A document has more values than ${limits.documentMegabytes} MB allow (limits.documentMegabytes).`;
      throw new SkippedFileError(reason);
    }
  }
  for (const token of parser.end()) tokens.push(token);
  return { tokens, comments };
}

type ParsedPair = Pair<ParsedNode | null, ParsedNode | null>;

interface Anchored {
  readonly node: Node;
  /** What repeating it costs: the aliases inside it, and its depth. */
  readonly expansions: number;
  readonly height: number;
}

class TreeBuilder {
  problem: Problem | undefined;
  private readonly anchors = new Map<string, Anchored>();
  private expansions = 0;
  private deepest = 0;

  constructor(
    private readonly source: ParseInput,
    private readonly base: number,
  ) {}

  /** `fallback` is where an absent value would stand. */
  build(parsed: ParsedNode | null, depth: number, fallback: number): Node {
    if (!parsed) return { type: 'scalar', style: 'plain', text: '', opaque: false, start: fallback, end: fallback };
    const { expansions, deepest } = this;
    this.deepest = depth;
    const node = this.convert(parsed, depth, fallback);
    if (parsed.anchor) {
      node.aliases = [];
      this.anchors.set(parsed.anchor, { node, expansions: this.expansions - expansions, height: this.deepest - depth });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return node;
  }

  private convert(parsed: ParsedNode, depth: number, fallback: number): Node {
    const start = this.base + parsed.range[0];
    let end = this.base + parsed.range[1];
    if (isAlias(parsed)) return this.alias(parsed.source, { start, end }, depth);
    if (isMap(parsed)) return this.mapping(parsed.items, parsed.flow === true, { start, end }, depth);
    if (isSeq(parsed)) {
      const items = parsed.items.map((item) =>
        isPair(item) ? this.build(null, depth, start) : this.build(item, depth + 1, start + 1),
      );
      const flow = parsed.flow === true;
      if (!flow) end = Math.max(start + 1, items.at(-1)?.end ?? 0);
      const sequence: Sequence = { type: 'sequence', flow, items, start, end };
      for (const item of items) item.parent = sequence;
      return sequence;
    }
    if (start === end && !parsed.anchor && !parsed.tag && this.source.masked[fallback - 1] === ':') {
      return this.build(null, depth, fallback);
    }
    while (end > start && ' \t\r\n'.includes(this.source.masked.charAt(end - 1))) end--;
    const tagged = parsed.tag !== undefined && !parsed.tag.endsWith(':str');
    const opaque = tagged || PLACEHOLDER.test(this.source.text.slice(start, this.base + parsed.range[1]));
    // A tag keeps a bare word from being read as a number or a boolean, as quotes do.
    const isPlain = (parsed.type ?? 'PLAIN') === 'PLAIN' && !parsed.tag;
    const style = STYLES[parsed.type ?? ''] ?? (isPlain ? 'plain' : 'quoted');
    return { type: 'scalar', style, text: parsed.source, opaque, start, end };
  }

  private alias(name: string, span: Span, depth: number): Node {
    const { limits } = this.source;
    const anchored = this.anchors.get(name);
    const alias: Node = { type: 'alias', target: anchored?.node, ...span };
    // In a template, an included part may hold the anchor.
    if (!anchored && this.source.actions.length === 0) {
      this.problem ??= { reason: `Not valid YAML: no anchor named ${name} comes before this alias.`, span };
    }
    anchored?.node.aliases?.push(alias);
    this.expansions += 1 + (anchored?.expansions ?? 0);
    this.deepest = depth + (anchored?.height ?? 0);
    if (this.expansions > limits.aliases) throw tooManyAliases(limits, span);
    if (this.deepest > limits.nesting + 1) throw tooDeep(limits, span);
    return alias;
  }

  private mapping(pairs: ParsedPair[], flow: boolean, span: Span, depth: number): Mapping {
    const mapping = { type: 'mapping' as const, flow, entries: [] as MapEntry[], ...span };
    for (const pair of pairs) {
      const key = this.build(pair.key, depth + 1, span.start);
      const afterColon = skip(COLON, this.source.masked, key.end);
      const value = this.build(pair.value, depth + 1, afterColon);
      const usual = key.type === 'scalar' && afterColon > key.end && !pair.key?.anchor && !pair.key?.tag;
      // Spreading an object into the entry would make this loop several times slower.
      const { name, key: keySpan } = key.type === 'scalar' ? this.keyOf(key) : { name: undefined, key };
      const [end, colon] = [Math.max(afterColon, value.end), usual ? afterColon : undefined];
      const entry = { name, key: keySpan, start: key.start, end, colon, value, mapping, index: mapping.entries.length };
      value.parent = mapping;
      value.holder = entry;
      mapping.entries.push(entry);
    }
    if (!flow) mapping.end = mapping.entries.at(-1)?.end ?? span.end;
    return mapping;
  }

  private keyOf(key: Scalar): Pick<MapEntry, 'name' | 'key'> {
    const quote = /["']/.test(this.source.masked.charAt(key.start)) ? 1 : 0;
    const span = { start: key.start + quote, end: key.end - quote };
    if (!key.opaque || key.text === '$patch') return { name: key.text, key: span };
    // `{{ if .x }}location:` is still the key `location`.
    let start = span.start;
    for (const action of startingIn(this.source.actions, span.start, span.end)) {
      if (action.role === 'output' || action.start !== start) return { name: undefined, key: span };
      start = action.end;
    }
    const name = this.source.text.slice(start, span.end);
    return PLACEHOLDER.test(name) ? { name: undefined, key: span } : { name, key: { start, end: span.end } };
  }
}
