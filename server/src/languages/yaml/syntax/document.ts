import { enforceSize, type Limits } from '../../../engine/model/limits';
import type { Query } from '../../../engine/queries/project';
import { lineEnd, lineStart, nextLineStart } from '../../../engine/text/lines';
import { sortSpans, type Span } from '../../../engine/text/spans';
import type { Node, Scalar } from './nodes';
import { parseTree, type Source, type Tree } from './parse';
import { parsePlain } from './plain';
import { maskTemplate } from './template';

/** Repairing costs several parses, and nobody types by hand into a document larger than this. */
const REPAIRABLE_LENGTH = 200_000;

const MARKER = /(?<![^\n])(?:---|\.\.\.)(?=\s|$)/g;

const SOPS_CHECKSUM = /\bmac["']?\s*:\s*(?:[>|]-?\s+)?["']?ENC\[/;
const DIFF_HUNK = /^@@ -\d/m;

export const ENCRYPTED = 'SOPS has encrypted this file, and would refuse it after an edit. Change it with `sops edit`.';

export interface Stream extends Source {
  readonly json: boolean;
  /** SOPS has encrypted it. Its checksum covers every value of every document, encrypted or not. */
  readonly encrypted: boolean;
  readonly documents: readonly Document[];
}

/** One document of a file, or one held in a literal block scalar. It is parsed when its tree is first asked for. */
export class Document implements Span {
  private parsed: Tree | undefined;

  constructor(
    readonly stream: Stream,
    readonly start: number,
    readonly end: number,
    /** The scalar that holds it. */
    readonly host?: Scalar,
  ) {}

  get text(): string {
    return this.stream.text.slice(this.start, this.end);
  }

  get isParsed(): boolean {
    return this.parsed !== undefined;
  }

  /** To ytt, comments that begin with `#@` are code, which acts on the lines beside it. */
  get isYtt(): boolean {
    return this.tree.comments.some(({ start }) => this.stream.text.startsWith('#@', start));
  }

  get tree(): Tree {
    this.parsed ??= this.parse();
    return this.parsed;
  }

  source({ start, end }: Span): string {
    return this.stream.text.slice(start, end);
  }

  /** The documents in one of its literal block scalars. Their indentation stays, so offsets need no mapping. */
  embedded(scalar: Scalar): Document[] {
    const { masked } = this.stream;
    const start = Math.min(nextLineStart(masked, scalar.start), scalar.end);
    const body = masked.slice(start, scalar.end);
    const margin = /^ *(?=\S)/m.exec(body)?.[0] ?? '';
    const markers = [...body.matchAll(new RegExp(`^${margin}---[ \\t]*$`, 'gm'))];
    const starts = [0, ...markers.map((marker) => marker.index + marker[0].length)];
    return starts.map(
      (from, index) => new Document(this.stream, start + from, start + (markers[index]?.index ?? body.length), scalar),
    );
  }

  private parse(): Tree {
    enforceSize(this.text, this.stream.limits, 'documentMegabytes');
    const slice = this.stream.masked.slice(this.start, this.end);
    // `kubectl` takes it for a line break and the parser does not, so a comment would hide all that follows.
    const stray = slice.search(/\r(?!\n)/);
    if (stray !== -1) {
      const span = { start: this.start + stray, end: this.start + stray };
      const reason = 'A line ends in a bare carriage return. Save the file with LF or CRLF line ends.';
      return { root: undefined, comments: [], problem: { reason, span } };
    }
    const tree = this.treeOf(slice);
    if (!tree.problem?.span || slice.length > REPAIRABLE_LENGTH) return tree;
    return { ...tree, root: this.repair(slice, tree.problem.span.start - this.start) ?? tree.root };
  }

  private treeOf(slice: string): Tree {
    return parsePlain(this.stream, slice, this.start) ?? parseTree(this.stream, slice, this.start);
  }

  /** One half-typed line can swallow its neighbours. With that line mended, they keep their findings. */
  private repair(slice: string, offset: number): Node | undefined {
    const unclosed = /[:-] (?:"[^"\n]*|'[^'\n]*|\[[^\]\n]*|\{[^}\n]*)$/m.exec(slice.replace(/^(.{500}).+/gm, blanked));
    const here = lineStart(slice, offset);
    const above = lineStart(slice, slice.slice(0, here).trimEnd().length);
    const guesses = new Set([here, above, lineStart(slice, unclosed?.index ?? offset)]);
    const attempts = [
      // A line that is indented too far is blamed on the one above it.
      { start: nextLineStart(slice, offset), mend: blanked },
      ...[...guesses].flatMap((start) => [bareKey, blanked].map((mend) => ({ start, mend }))),
    ];
    for (const { start, mend } of attempts) {
      const end = lineEnd(slice, start);
      const tree = this.treeOf(slice.slice(0, start) + mend(slice.slice(start, end)) + slice.slice(end));
      if (!tree.problem) return tree.root;
    }
    return undefined;
  }
}

function bareKey(line: string): string {
  const lead = /^[ \t]*(?:- +)*/.exec(line)?.[0] ?? '';
  const width = line.length - lead.length;
  return lead + (width < 2 ? '' : '_:').padEnd(width);
}

function blanked(line: string): string {
  return ' '.repeat(line.length);
}

/** Splits a file into documents without parsing any. */
export function readStream(path: string, text: string, limits: Limits): Stream {
  const json = /\.json$/i.test(path);
  const template = json ? { masked: text, actions: [] } : maskTemplate(text);
  const documents: Document[] = [];
  const encrypted = text.includes('sops') && SOPS_CHECKSUM.test(text);
  const stream = { masked: template.masked, actions: template.actions, text, limits, json, encrypted, documents };
  // Kustomize and git both call their files patches.
  if (/\.patch$/i.test(path) && DIFF_HUNK.test(text)) return stream;

  const cuts: Span[] = [];
  for (let match = MARKER.exec(template.masked); match; match = MARKER.exec(template.masked)) {
    cuts.push({ start: match.index, end: match[0] === '---' ? match.index : MARKER.lastIndex });
  }
  // The named templates of a `.tpl` file follow one another without a marker.
  for (const { start, end, role, branch } of template.actions) {
    if (role !== 'open' || branch?.outer || !/^\{\{-?\s*define\b/.test(text.slice(start, end))) continue;
    cuts.push({ start, end: start });
  }
  let start = 0;
  for (const cut of [...sortSpans(cuts), { start: text.length, end: text.length }]) {
    if (cut.start > start) documents.push(new Document(stream, start, cut.start));
    start = cut.end;
  }
  return stream;
}

export const streamOf: Query<Stream> = {
  keep: 'briefly',
  compute: (project, path) => readStream(path, project.text(path) ?? '', project.settings(path).limits),
};
