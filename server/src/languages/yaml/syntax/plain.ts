import type { Span } from '../../../engine/text/spans';
import type { Entry, Mapping, Node, Scalar, Sequence } from './nodes';
import { PLACEHOLDER, type Source, type Tree } from './parse';

/**
 * Most manifests use a small part of YAML: block mappings and lists, of one-line scalars, `|` blocks and
 * one-line lists of words. Reading those line by
 * line is many times cheaper than the full parser. Anything else gives undefined, valid or not, and goes to that
 * parser. A fuzz test holds the two to the same tree.
 */

/** Small enough that no limit but nesting can apply. */
const MAX_LENGTH = 200_000;

/** Tabs, odd line breaks, and runs of blanks on which the pattern below would backtrack. */
const UNUSUAL = /[^\n\r -~\xa1-\u2027\u202a-\ufefe]|\r(?!\n)| {300}/;
const DOCUMENT_START = /---(?= *\r?$| +#)/my;
/** Indentation, dashes, key, value and comment. */
const LINE =
  /( *)((?:- +)*)(?:([\w][\w./-]{0,200}):(?: +|(?=\r?$)))?("[^"\\\r\n]*"|'[^'\r\n]*'|\{\}|\[[^\]\r\n]*\]|\|-?|(?:[^\s?:,[\]{}#&*!|>'"%@`-]|-(?=[\w.]))(?:[^\s:]|:(?=\S)| +(?=[^\s#]))*)? *(?:(?<!\S)(#[^\r\n]*))?\r?(?:\n|$)/my;

const FLOW_ITEM = /( *)("[^"\\]*"|'[^']*'|\w[\w./-]*) *(?:,|\]$)/y;
const BLOCK_LINE = /( *)([^\r\n]*)\r?(?:\n|$)/y;

type Growing<T> = T & { end: number };

/** A mapping or list that later lines may add to. */
interface Open {
  readonly column: number;
  readonly node: Growing<Mapping> | Growing<Sequence>;
}

/** A key whose value, if it has one, begins on a later line. */
type Awaited = Omit<Entry, 'value' | 'end'> & { readonly colon: number };

export function parsePlain(source: Source, slice: string, base: number): Tree | undefined {
  if (slice.length > MAX_LENGTH || UNUSUAL.test(slice)) return undefined;
  const reader = new PlainReader(source);
  const comments: Span[] = [];
  DOCUMENT_START.lastIndex = 0;
  for (let offset = DOCUMENT_START.test(slice) ? 3 : 0; offset < slice.length;) {
    LINE.lastIndex = offset;
    const match = LINE.exec(slice);
    if (!match) return undefined;
    // Destructuring goes through an iterator, which a run this short never optimises away.
    const { 0: line, 1: indent = '', 2: dashes = '', 3: key, 4: value, 5: comment } = match;
    const start = base + offset;
    offset += line.length;
    if (comment) {
      const from = start + line.lastIndexOf(comment);
      comments.push({ start: from, end: from + comment.trimEnd().length });
    }
    if (key === undefined && value === undefined) {
      if (dashes) return undefined;
      continue;
    }

    let column = indent.length;
    const content = column + dashes.length;
    for (; column < content; column++) {
      if (line[column] === '-' && !reader.dash(column, start + column)) return undefined;
    }
    if (key !== undefined && !reader.key(column, start + column, key)) return undefined;
    if (value === undefined) continue;
    // A scalar alone on its line may continue the one above.
    if (key === undefined && !dashes) return undefined;
    const at = start + line.indexOf(value, key === undefined ? column : column + key.length + 1);
    if (value.startsWith('|')) {
      const end = reader.literal(at, value, slice.slice(offset), base + offset);
      if (end === undefined) return undefined;
      offset = end - base;
    } else if (value.startsWith('[')) {
      if (!reader.list(at, value)) return undefined;
    } else reader.value(at, value);
  }
  const root = reader.finish();
  return root && { root, comments, problem: undefined };
}

class PlainReader {
  private readonly open: Open[] = [];
  private root: Node | undefined;
  private awaited: Awaited | undefined;
  private awaitsItem = false;
  /** The end of the last scalar or key, which is where every collection that closes now ends. */
  private end = 0;

  constructor(private readonly source: Source) {}

  dash(column: number, start: number): boolean {
    // A list may stand in the same column as its key.
    const nested = this.awaitsItem || (this.awaited !== undefined && column >= (this.open.at(-1)?.column ?? 0));
    const placed =
      nested || !this.root
        ? this.begin(column, { type: 'sequence', flow: false, items: [], start, end: start })
        : this.returnTo(column, 'sequence');
    this.awaitsItem = true;
    return placed;
  }

  key(column: number, start: number, name: string): boolean {
    const nested = this.awaitsItem || (this.awaited !== undefined && column > (this.open.at(-1)?.column ?? 0));
    const placed =
      nested || !this.root
        ? this.begin(column, { type: 'mapping', flow: false, entries: [], start, end: start })
        : this.returnTo(column, 'mapping');
    const mapping = this.open.at(-1)?.node;
    // A key that differs from its masked form holds a template action.
    if (!placed || mapping?.type !== 'mapping' || !this.source.text.startsWith(name, start)) return false;
    const end = start + name.length;
    this.awaited = { name, key: { start, end }, start, colon: end + 1, mapping, index: mapping.entries.length };
    return true;
  }

  value(start: number, written: string): void {
    const end = start + written.length;
    this.attach(
      written === '{}' ? { type: 'mapping', flow: true, entries: [], start, end } : this.word(start, written),
    );
    this.end = end;
  }

  list(start: number, written: string): boolean {
    const list: Sequence = { type: 'sequence', flow: true, items: [], start, end: start + written.length };
    FLOW_ITEM.lastIndex = 1;
    while (written !== '[]' && FLOW_ITEM.lastIndex < written.length) {
      const match = FLOW_ITEM.exec(written);
      if (!match) return false;
      const item = this.word(start + match.index + (match[1]?.length ?? 0), match[2] ?? '');
      item.parent = list;
      list.items.push(item);
    }
    this.attach(list);
    this.end = list.end;
    return this.open.length + 1 < this.source.limits.nesting;
  }

  /** Reads a `|` block from `rest`, the text below its header, which begins at `base`. Gives where it stopped. */
  literal(start: number, header: string, rest: string, base: number): number | undefined {
    const outer = this.open.at(-1)?.column ?? 0;
    const lines: string[] = [];
    let [margin, offset, end] = [0, 0, 0];
    for (; offset < rest.length; offset = BLOCK_LINE.lastIndex) {
      BLOCK_LINE.lastIndex = offset;
      const { 1: indent = '', 2: content = '' } = BLOCK_LINE.exec(rest) ?? [];
      if (content !== '' && indent.length <= outer) break;
      if (content !== '') {
        margin ||= indent.length;
        end = base + offset + indent.length + content.replace(/ +$/, '').length;
      }
      if (content === '' ? indent !== '' : indent.length < margin) return undefined;
      lines.push(indent.slice(margin) + content);
    }
    while (lines.at(-1) === '') lines.pop();
    if (lines.length === 0 || PLACEHOLDER.test(this.source.text.slice(start, base + offset))) return undefined;
    this.attach(scalar('literal', lines.join('\n') + (header === '|' ? '\n' : ''), false, start, end));
    this.end = end;
    return base + offset;
  }

  private word(start: number, written: string): Scalar {
    const end = start + written.length;
    const quoted = written.startsWith('"') || written.startsWith("'");
    const opaque = PLACEHOLDER.test(this.source.text.slice(start, end));
    return scalar(quoted ? 'quoted' : 'plain', quoted ? written.slice(1, -1) : written, opaque, start, end);
  }

  finish(): Node | undefined {
    this.closeBeyond(-1);
    return this.root;
  }

  private begin(column: number, node: Open['node']): boolean {
    this.attach(node);
    return this.open.push({ column, node }) < this.source.limits.nesting;
  }

  /** Whether a line continues a collection of the right type that is already open in its column. */
  private returnTo(column: number, type: Node['type']): boolean {
    this.closeBeyond(column);
    if (type === 'mapping' && this.open.at(-1)?.node.type === 'sequence' && this.open.at(-1)?.column === column)
      this.close();
    const innermost = this.open.at(-1);
    return innermost?.column === column && innermost.node.type === type;
  }

  private closeBeyond(column: number): void {
    if (this.awaited) {
      this.end = this.awaited.colon;
      this.attach(scalar('plain', '', false, this.end, this.end));
    }
    while ((this.open.at(-1)?.column ?? -1) > column) this.close();
  }

  private close(): void {
    const node = this.open.pop()?.node;
    if (node) node.end = this.end;
    if (node?.holder) (node.holder as Growing<Entry>).end = this.end;
  }

  private attach(node: Node): void {
    const parent = this.open.at(-1)?.node;
    if (this.awaited) {
      const { name, key, start, colon, mapping, index } = this.awaited;
      node.holder = { name, key, start, end: node.end, colon, value: node, mapping, index };
      mapping.entries.push(node.holder);
    } else if (parent?.type === 'sequence') parent.items.push(node);
    if (parent) node.parent = parent;
    else this.root = node;
    this.awaited = undefined;
    this.awaitsItem = false;
  }
}

function scalar(style: Scalar['style'], text: string, opaque: boolean, start: number, end: number): Scalar {
  return { type: 'scalar', style, text, opaque, start, end };
}
