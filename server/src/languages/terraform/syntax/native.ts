import type { Problem } from '../../../engine/check/language';
import { tooDeep, tooSlow, type Limits } from '../../../engine/model/limits';
import { indentAt, nextLineStart } from '../../../engine/text/lines';
import type { Span } from '../../../engine/text/spans';
import type { Attribute, Block, Body, Label } from './model';
import { Scanner, type TokenKind } from './scanner';
import { SyntaxFault, unexpected } from './syntax-fault';
import { valueExtent } from './value-extent';

interface OpenBlock extends Block {
  end: number;
  broken: boolean;
  readonly attributes: Attribute[];
  readonly blocks: OpenBlock[];
}

/** Recovery reads some text again, so without a bound a file of unclosed heredocs would take quadratic time. */
const MOST_FAULTS = 40;
/** Headers that never stand inside a block, so one at the margin shows that a brace above it is missing. */
const TOP_LEVEL = /(?:(?:resource|data)(?: +"?[\w-]+"?){2}|(?:variable|output|module|provider) +"[\w-]+"|locals) *\{/y;

const NAME = String.raw`[A-Za-z_][\w-]*`;
const PLAIN_VALUE = String.raw`"[^"\\$%\r\n]*"|${NAME}(?:\.${NAME})*|\d+|\[\]|\{\}`;
/**
 * Most lines are a comment, a plain argument or a closing brace. In a process that has just started, one pattern takes
 * such a line several times faster than the scanner does.
 */
const PLAIN_LINE = new RegExp(String.raw`([ \t]*)(?:#[^\n]*|(\})|(${NAME})([ \t]*=[ \t]*)(${PLAIN_VALUE}))?\r?\n`, 'y');

/** Reads the blocks and attributes of native syntax. Values are only measured, and parsed when a rule asks. */
export function readNative(text: string, limits: Limits): Body & { problems: Problem[] } {
  return new Reader(text, limits).read();
}

class Reader {
  private readonly root = { attributes: [] as Attribute[], blocks: [] as OpenBlock[], problems: [] as Problem[] };
  private readonly open: OpenBlock[] = [];
  /** The attribute names in each open block. */
  private readonly names: Set<string>[] = [];
  private scanner: Scanner;
  private itemStart = 0;

  constructor(
    private readonly text: string,
    private readonly limits: Limits,
  ) {
    this.scanner = new Scanner(text);
  }

  read(): Body & { problems: Problem[] } {
    const deadline = performance.now() + this.limits.parseMilliseconds;
    for (let items = 1, faults = 0; ; items++) {
      if (items % 256 === 0 && performance.now() > deadline) throw tooSlow(this.limits);
      try {
        if (!this.item()) break;
      } catch (error) {
        if (!(error instanceof SyntaxFault)) throw error;
        this.report(error);
        if (++faults === MOST_FAULTS) break;
        this.scanner = new Scanner(this.text, this.nextItem());
      }
    }
    this.abandonOpenBlocks(this.text.length);
    return this.root;
  }

  private next(): TokenKind {
    while (this.scanner.next() === 'comment');
    return this.scanner.kind;
  }

  private item(): boolean {
    const { scanner } = this;
    if (this.plainLine()) return true;
    while (this.next() === 'newline');
    this.itemStart = scanner.start;
    if (scanner.kind === 'end') return false;
    if (scanner.kind === 'close') this.closeBlock();
    else if (scanner.kind === 'word') this.statement();
    else throw unexpected(scanner, 'an argument or a block');
    return true;
  }

  /** Takes the next line if it is a plain one with no fault. */
  private plainLine(): boolean {
    const lineStart = (PLAIN_LINE.lastIndex = this.scanner.end);
    const line = PLAIN_LINE.exec(this.text);
    if (!line) return false;
    const block = this.open[this.open.length - 1];
    const start = lineStart + (line[1] ?? '').length;
    const name = line[3];
    if (name !== undefined) {
      const names = this.names[this.names.length - 1];
      if (!block || !names || names.has(name) || this.open.length >= this.limits.nesting) return false;
      names.add(name);
      const key = { start, end: start + name.length };
      const valueStart = key.end + (line[4] ?? '').length;
      const end = valueStart + (line[5] ?? '').length;
      block.attributes.push({ name, key, value: { start: valueStart, end }, start, end });
    } else if (line[2] !== undefined) {
      if (!block) return false;
      block.end = start + 1;
      this.open.pop();
      this.names.pop();
    }
    if (name !== undefined || line[2] !== undefined) this.itemStart = start;
    this.scanner.end = PLAIN_LINE.lastIndex;
    return true;
  }

  private statement(): void {
    const { scanner, text } = this;
    const key = { start: scanner.start, end: scanner.end };
    if (this.open.length > 0 && text[key.start - 1] === '\n' && this.open[0]?.type !== 'check') {
      TOP_LEVEL.lastIndex = key.start;
      if (TOP_LEVEL.test(text)) this.abandonOpenBlocks(key.start);
    }
    if (this.next() === 'symbol') {
      this.attribute(key);
      this.expectLineEnd();
    } else this.block(key);
  }

  private attribute(key: Span): void {
    const { scanner } = this;
    if (scanner.text !== '=') throw unexpected(scanner, '`=`');
    const name = this.text.slice(key.start, key.end);
    const value = valueExtent(scanner, this.limits, this.open.length);
    const names = this.names.at(-1);
    if (names?.has(name)) throw new SyntaxFault(`\`${name}\` is set twice`, key);
    names?.add(name);
    (this.open.at(-1) ?? this.root).attributes.push({ name, key, value, start: key.start, end: value.end });
  }

  private block(key: Span): void {
    const { scanner } = this;
    const labels: Label[] = [];
    for (; scanner.kind === 'word' || scanner.text === '"'; this.next()) labels.push(this.label());
    if (scanner.text !== '{') throw unexpected(scanner, labels.length > 0 ? '`{`' : '`=` or `{`');
    if (this.open.length >= this.limits.nesting) throw tooDeep(this.limits, key);

    const type = this.text.slice(key.start, key.end);
    const { start: open, end } = scanner;
    const block = { type, key, labels, start: key.start, open, end, broken: false, attributes: [], blocks: [] };
    (this.open.at(-1) ?? this.root).blocks.push(block);
    this.open.push(block);
    this.names.push(new Set());

    const first = this.next();
    if (first === 'newline' || first === 'end') return;
    if (first === 'word') {
      const name = { start: scanner.start, end: scanner.end };
      this.next();
      this.attribute(name);
    }
    this.closeBlock();
  }

  private label(): Label {
    const { scanner } = this;
    if (scanner.kind === 'word') return { text: scanner.text, start: scanner.start, end: scanner.end };
    const start = scanner.end;
    let kind = scanner.next();
    if (kind === 'text') kind = scanner.next();
    if (kind !== 'string-end') throw unexpected(scanner);
    return { text: this.text.slice(start, scanner.start), start, end: scanner.start };
  }

  private closeBlock(): void {
    const block = this.open.at(-1);
    if (!block || this.scanner.text !== '}') throw unexpected(this.scanner, block && '`}`');
    block.end = this.scanner.end;
    this.open.pop();
    this.names.pop();
    this.next();
    this.expectLineEnd();
  }

  private expectLineEnd(): void {
    const { kind } = this.scanner;
    if (kind !== 'newline' && kind !== 'end') throw unexpected(this.scanner, 'a new line');
  }

  private abandonOpenBlocks(end: number): void {
    const [outermost] = this.open;
    if (!outermost) return;
    this.report(new SyntaxFault('a block is not closed', outermost.key));
    for (const block of this.open.splice(0)) block.end = end;
    this.names.length = 0;
  }

  /** A stray line after a block may be the rest of that block, cut off by a brace too many. */
  private report(fault: SyntaxFault): void {
    const block = this.root.blocks.at(-1);
    const belongs = this.open.length > 0 || this.text[this.itemStart] === '}';
    if (belongs && block?.broken) return;
    if (belongs && block) block.broken = true;
    this.root.problems.push(fault.problem);
  }

  /** Deeper lines belong to the broken item, and reading an object's keys as arguments would raise false alarms. */
  private nextItem(): number {
    const { text } = this;
    const depth = indentAt(text, this.itemStart).length;
    let line = nextLineStart(text, this.itemStart);
    for (; line < text.length; line = nextLineStart(text, line)) {
      const indent = indentAt(text, line).length;
      const first = text[line + indent] ?? '';
      if (first === '}' ? indent < depth : indent <= depth && /\w/.test(first)) break;
    }
    return line;
  }
}
