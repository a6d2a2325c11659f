import type { Span } from '../../../engine/text/spans';
import { PLACEHOLDER, type Mapping, type Node, type Scalar, type Sequence } from './nodes';

/**
 * Most manifests are nested blocks with one value on each line. This reads those many times faster than the library
 * does, and gives the same tree. It gives up at anything else, such as an anchor, a `|` block or a mistake.
 */

const KEY = /\w[\w./-]{0,200}(?=:(?: |\r?\n))/y;
const DASH = /- +/y;
const COLON = /: */y;
/** Printable ASCII. A colon before a space would begin a mapping, and a `#` after one a comment. */
const PLAIN = /[\w/.$](?:[!-9;-~]|:(?=[!-~])| +(?=[!"$-9;-~]))*/y;
/** Printable ASCII without escapes. */
const QUOTED = /"[ !#-[\]-~]*"|'[ -&(-~]*'/y;
const EMPTY_COLLECTION = /\{\}|\[\]/y;
const DOCUMENT_START = /---(?= *\r?\n)/y;
const REST_OF_LINE = /( *)((?<![^ \n])#[ -~]*)?(?:\r?\n|$)/y;
const INDENT = / */y;

interface SimpleTree {
  readonly root: Node;
  readonly comments: readonly Span[];
}

/** Reads the document `text`, which begins at `base` in its file. Undefined if it is not that simple. */
export function parseSimple(text: string, base: number, maxDepth: number): SimpleTree | undefined {
  return new SimpleParser(text, base, maxDepth).document();
}

class SimpleParser {
  private offset = 0;
  private lineStart = 0;
  private readonly comments: Span[] = [];

  constructor(
    private readonly text: string,
    private readonly base: number,
    private readonly maxDepth: number,
  ) {}

  document(): SimpleTree | undefined {
    this.take(DOCUMENT_START);
    if (!this.nextLine()) this.take(INDENT);
    const root = this.collection(1);
    return root && this.column === -1 ? { root, comments: this.comments } : undefined;
  }

  /** It is -1 at the end, which closes every block. */
  private get column(): number {
    return this.offset < this.text.length ? this.offset - this.lineStart : -1;
  }

  private get position(): number {
    return this.base + this.offset;
  }

  private collection(depth: number): Node | undefined {
    if (depth > this.maxDepth) return undefined;
    return this.isAt(DASH) ? this.sequence(depth) : this.isAt(KEY) ? this.mapping(depth) : undefined;
  }

  private sequence(depth: number): Sequence | undefined {
    const { column, position } = this;
    const sequence = { type: 'sequence' as const, flow: false, items: [] as Node[], start: position, end: position };
    while (this.column === column && this.take(DASH)) {
      const item = this.isAt(DASH) || this.isAt(KEY) ? this.collection(depth + 1) : this.lastOnLine();
      if (!item) return undefined;
      item.parent = sequence;
      sequence.items.push(item);
      sequence.end = item.end;
    }
    return sequence;
  }

  private mapping(depth: number): Mapping | undefined {
    const { column, position } = this;
    const entries: Mapping['entries'] = [];
    const mapping = { type: 'mapping' as const, flow: false, entries, start: position, end: position };
    while (this.column === column) {
      const start = this.position;
      const name = this.take(KEY);
      if (name === undefined) return undefined;
      const key = { start, end: this.position };
      this.take(COLON);
      const value = this.nextLine() ? this.below(column, depth) : this.lastOnLine();
      if (!value) return undefined;
      const entry = { name, key, start, end: value.end, colon: key.end + 1, value, mapping, index: entries.length };
      value.parent = mapping;
      value.holder = entry;
      entries.push(entry);
      mapping.end = value.end;
    }
    return mapping;
  }

  /** The block under a key. A list need not be indented further than the key. */
  private below(keyColumn: number, depth: number): Node | undefined {
    const belongs = this.column > keyColumn || (this.column === keyColumn && this.isAt(DASH));
    return belongs ? this.collection(depth + 1) : undefined;
  }

  private lastOnLine(): Node | undefined {
    const start = this.position;
    const source = this.take(PLAIN) ?? this.take(QUOTED) ?? this.take(EMPTY_COLLECTION);
    const end = this.position;
    if (source === undefined || !this.nextLine()) return undefined;
    if (source === '{}') return { type: 'mapping', flow: true, entries: [], start, end };
    if (source === '[]') return { type: 'sequence', flow: true, items: [], start, end };
    const style: Scalar['style'] = /^["']/.test(source) ? 'quoted' : 'plain';
    const text = style === 'quoted' ? source.slice(1, -1) : source;
    return { type: 'scalar', style, text, opaque: PLACEHOLDER.test(source), start, end };
  }

  /** Goes past comments and blank lines to the next code. False if there is more code on this line. */
  private nextLine(): boolean {
    const from = this.offset;
    for (let rest = this.match(REST_OF_LINE); rest?.[0]; rest = this.match(REST_OF_LINE)) {
      const [whole, spaces = '', comment] = rest;
      const start = this.position + spaces.length;
      if (comment) this.comments.push({ start, end: start + comment.trimEnd().length });
      this.lineStart = this.offset += whole.length;
    }
    if (this.offset === from) return this.column === -1;
    this.take(INDENT);
    return true;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text);
  }

  private isAt(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text);
  }

  private take(pattern: RegExp): string | undefined {
    return this.isAt(pattern) ? this.text.slice(this.offset, (this.offset = pattern.lastIndex)) : undefined;
  }
}
