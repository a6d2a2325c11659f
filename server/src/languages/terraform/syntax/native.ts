import type { Problem } from '../../../engine/check/language';
import { tooSlow, type Limits } from '../../../engine/model/limits';
import { indentAt, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import { ExpressionParser } from './expression';
import { Scanner } from './scanner';
import { HclSyntaxError, unexpected } from './syntax-error';
import type { Attribute, Block, Label, ParsedBody } from './tree';

interface OpenBlock extends Block {
  end: number;
  broken: boolean;
  readonly attributes: Map<string, Attribute>;
  readonly blocks: OpenBlock[];
}

/** Recovery reads some text again, so without a bound a file of unclosed heredocs would take quadratic time. */
const MOST_ERRORS = 40;
/** Headers that never stand inside a block, so one at the margin shows that a brace above it is missing. */
const TOP_LEVEL = /(?:(?:resource|data)(?: +"?[\w-]+"?){2}|(?:variable|output|module|provider) +"[\w-]+"|locals) *\{/y;

/** Parses HCL's native syntax. An argument or block header with a syntax error is left out, and the rest is kept. */
export function parseNative(text: string, limits: Limits): ParsedBody {
  return new BodyParser(text, limits).file();
}

class BodyParser extends ExpressionParser {
  private readonly root: Pick<OpenBlock, 'attributes' | 'blocks'> = { attributes: new Map(), blocks: [] };
  private readonly problems: Problem[] = [];
  private readonly open: OpenBlock[] = [];
  private itemStart = 0;

  constructor(
    private readonly source: string,
    limits: Limits,
  ) {
    super(new Scanner(source), limits);
  }

  file(): ParsedBody {
    const deadline = performance.now() + this.limits.parseMilliseconds;
    this.skipLineEnds();
    for (let items = 1, errors = 0; !this.is('end') && errors < MOST_ERRORS; items++) {
      if (items % 256 === 0 && performance.now() > deadline) throw tooSlow(this.limits);
      try {
        this.item();
      } catch (error) {
        if (!(error instanceof HclSyntaxError)) throw error;
        errors++;
        this.report(error);
        this.skipBrokenItem();
      }
      this.skipLineEnds();
    }
    this.abandonOpenBlocks(this.source.length);
    return { ...this.root, problems: this.problems };
  }

  /** An argument, the header of a block or its closing brace, up to the end of the line. */
  private item(): void {
    const key = { start: this.start, end: this.end };
    this.itemStart = key.start;
    if (this.is('close')) this.closeBlock();
    else if (!this.is('word')) throw unexpected(this, 'an argument or a block');
    else {
      if (this.open.length > 0 && this.source[key.start - 1] === '\n' && this.open[0]?.type !== 'check') {
        TOP_LEVEL.lastIndex = key.start;
        if (TOP_LEVEL.test(this.source)) this.abandonOpenBlocks(key.start);
      }
      const name = this.advance();
      if (this.is('symbol')) this.attribute(name, key);
      else this.block(name, key);
    }
    if (!this.is('newline') && !this.is('end')) throw unexpected(this, 'a new line');
  }

  private attribute(name: string, key: Span): void {
    this.expect('=');
    const value = this.expression();
    // In `a = b c` the value is not `b`, so nothing is kept of it.
    if (!this.is('newline') && !this.is('end') && !this.is('close')) throw unexpected(this);
    const { attributes } = this.open.at(-1) ?? this.root;
    if (attributes.has(name)) throw new HclSyntaxError(`\`${name}\` is set twice`, key);
    attributes.set(name, { name, key, value, start: key.start, end: value.end });
  }

  private block(type: string, key: Span): void {
    const labels: Label[] = [];
    while (this.is('word') || this.text === '"') labels.push(this.label());
    if (this.text !== '{') throw unexpected(this, labels.length > 0 ? '`{`' : '`=` or `{`');
    const { start: open, end } = this;
    const attributes = new Map<string, Attribute>();
    const block = { type, key, labels, start: key.start, open, end, broken: false, attributes, blocks: [] };
    (this.open.at(-1) ?? this.root).blocks.push(block);
    this.open.push(block);
    this.enter('lines');
    if (this.is('newline') || this.is('end')) return;

    // A block on one line holds at most one argument.
    const firstKey = { start: this.start, end: this.end };
    if (this.is('word')) this.attribute(this.advance(), firstKey);
    this.closeBlock();
  }

  private label(): Label {
    const { start, end } = this;
    if (this.is('word')) return { text: this.advance(), start, end };
    this.advance();
    const text = this.is('text') ? this.advance() : '';
    if (!this.is('string-end')) throw unexpected(this);
    this.advance();
    return { text, start: end, end: end + text.length };
  }

  private closeBlock(): void {
    const { end } = this;
    const block = this.open.at(-1);
    if (!block) throw unexpected(this);
    this.leave('}');
    block.end = end;
    this.open.pop();
  }

  private abandonOpenBlocks(end: number): void {
    const [outermost] = this.open;
    if (!outermost) return;
    this.report(new HclSyntaxError('a block is not closed', outermost.key));
    for (const block of this.open.splice(0)) block.end = end;
    this.levels.length = 0;
  }

  /** Each top-level block gets one problem at most. A stray `}` counts against the block before it. */
  private report({ message, span }: HclSyntaxError): void {
    const block = this.open.length > 0 || this.source[this.itemStart] === '}' ? this.root.blocks.at(-1) : undefined;
    if (block?.broken) return;
    if (block) block.broken = true;
    this.problems.push({ reason: message, span });
  }

  /** Deeper lines belong to the broken item, and reading an object's keys as arguments would raise false alarms. */
  private skipBrokenItem(): void {
    const { source } = this;
    const depth = indentAt(source, this.itemStart).length;
    let line = nextLineStart(source, this.itemStart);
    for (; line < source.length; line = nextLineStart(source, line)) {
      const indent = indentAt(source, line).length;
      const first = source[line + indent] ?? '';
      if (first === '}' ? indent < depth : indent <= depth && /\w/.test(first)) break;
    }
    this.scanner = new Scanner(source, line);
    this.levels.splice(0, Infinity, ...this.open.map(() => 'lines' as const));
    this.advance();
  }
}
