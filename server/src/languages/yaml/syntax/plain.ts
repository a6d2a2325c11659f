import type { Span } from '../../../engine/text';
import type { Entry, Mapping, Node, Scalar, Sequence } from './nodes';
import { PLACEHOLDER, type Source, type Tree } from './parse';

/**
 * Most manifests use a small part of YAML: block mappings and lists of one-line scalars. Reading those line by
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
  /( *)((?:- +)*)(?:([\w][\w./-]{0,200}):(?: +|(?=\r?$)))?("[^"\\\r\n]*"|'[^'\r\n]*'|\{\}|\[\]|(?:[^\s?:,[\]{}#&*!|>'"%@`-]|-(?=[\w.]))(?:[^\s:]|:(?=\S)| +(?=[^\s#]))*)? *(?:(?<!\S)(#[^\r\n]*))?\r?(?:\n|$)/my;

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
    const [line, indent = '', dashes = '', key, value, comment] = match;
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
    reader.value(start + line.indexOf(value, key === undefined ? column : column + key.length + 1), value);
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
    if (written === '{}') this.attach({ type: 'mapping', flow: true, entries: [], start, end });
    else if (written === '[]') this.attach({ type: 'sequence', flow: true, items: [], start, end });
    else {
      const quoted = written.startsWith('"') || written.startsWith("'");
      const opaque = PLACEHOLDER.test(this.source.text.slice(start, end));
      this.attach(scalar(quoted ? 'quoted' : 'plain', quoted ? written.slice(1, -1) : written, opaque, start, end));
    }
    this.end = end;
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
