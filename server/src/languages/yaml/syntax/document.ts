import { enforceSize, type Limits } from '../../../engine/model/limits';
import type { Query } from '../../../engine/queries/project';
import { lineEnd, lineStart, nextLineStart } from '../../../engine/text/lines';
import { sortSpans, type Span } from '../../../engine/text/spans';
import { lexLikeKubectl } from './lexer';
import type { Node, Scalar } from './nodes';
import { parseTree, parseWithLibrary, type ParseInput, type Tree } from './parse';
import { startingIn } from './spans';
import { maskTemplate, type TemplateAction } from './template';

/** Repairing costs several parses, and nobody types by hand into a document larger than this. */
const REPAIRABLE_LENGTH = 200_000;

/** A `---` belongs to the document below it, unless a comment is joined to it, which only `kubectl` reads. */
const MARKER = /(?<![^\n])(?:(?=---(?:\s|$))|---(?=#)|\.\.\.(?=\s|$))/g;
const BARE_RETURN = /\r(?!\n)/g;
/** Joining files that were saved on Windows leaves these at the start of a line. */
const BYTE_ORDER_MARKS = /(?<![^\n])\ufeff+/g;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\S/g;

const SOPS_CHECKSUM = /\bmac["']?\s*:\s*(?:[>|]-?\s+)?["']?ENC\[/;
const DIFF_HUNK = /^@@ -\d/m;

export const ENCRYPTED = 'SOPS has encrypted this file, and would refuse it after an edit. Change it with `sops edit`.';

export interface Stream extends ParseInput {
  readonly json: boolean;
  /** SOPS has encrypted it. Its checksum covers every value of every document, encrypted or not. */
  readonly encrypted: boolean;
  readonly documents: readonly Document[];
}

/** One document of a file, or one held in a literal block scalar. It is parsed when its tree is first asked for. */
export class Document implements Span {
  private parsed: Tree | undefined;
  private remembered: Map<unknown, unknown> | undefined;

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

  /** Computes something once for this document. A `WeakMap` would keep its tree until a full collection. */
  remember<T>(compute: (document: Document) => T): T {
    this.remembered ??= new Map();
    if (!this.remembered.has(compute)) this.remembered.set(compute, compute(this));
    return this.remembered.get(compute) as T;
  }

  source({ start, end }: Span): string {
    return this.stream.text.slice(start, end);
  }

  /** The template actions that start in a range. */
  actionsIn(start: number, end: number): TemplateAction[] {
    return startingIn(this.stream.actions, start, end);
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
    const strict = parseTree(this.stream, slice, this.start);
    const lenient =
      strict.problem &&
      parseWithLibrary(
        this.stream,
        slice,
        this.start,
        Array.from(lexLikeKubectl(slice), ({ source }) => source),
      );
    const tree = lenient && !lenient.problem ? lenient : strict;
    // Edits know only LF and CRLF. `kubectl` knows three more line breaks, which here would hide keys in a comment.
    const comment = tree.comments.find((span) => /[\x85\u2028\u2029]/.test(this.source(span)));
    const start = comment?.start ?? this.start + this.text.search(BARE_RETURN);
    if (start >= this.start) {
      const reason = 'A line ends in a bare carriage return or a Unicode line break. Save the file with LF or CRLF.';
      return { ...tree, problem: { reason, span: { start, end: start } } };
    }
    if (!tree.problem?.span || slice.length > REPAIRABLE_LENGTH) return tree;
    return { ...tree, root: this.repair(slice, tree.problem.span.start - this.start) ?? tree.root };
  }

  /** One half-typed line can swallow its neighbours. With that line mended, they keep their findings. */
  private repair(slice: string, offset: number): Node | undefined {
    const unclosed = /[:-] (?:"[^"\n]*|'[^'\n]*|\[[^\]\n]*|\{[^}\n]*)$/m.exec(slice.replace(/^(.{500}).+/gm, blankOut));
    const here = lineStart(slice, offset);
    const above = lineStart(slice, slice.slice(0, here).trimEnd().length);
    const guesses = new Set([here, above, lineStart(slice, unclosed?.index ?? offset)]);
    const attempts = [
      // A line that is indented too far is blamed on the one above it.
      { start: nextLineStart(slice, offset), mend: blankOut },
      ...[...guesses].flatMap((start) => [bareKey, blankOut].map((mend) => ({ start, mend }))),
    ];
    for (const { start, mend } of attempts) {
      const end = lineEnd(slice, start);
      const mended = slice.slice(0, start) + mend(slice.slice(start, end)) + slice.slice(end);
      const tree = parseTree(this.stream, mended, this.start);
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

function blankOut(line: string): string {
  return ' '.repeat(line.length);
}

/** Splits a file into documents without parsing any. */
export function readStream(path: string, text: string, limits: Limits): Stream {
  const cuts = cutsBetweenJsonObjects(text);
  const json = cuts.length > 0 || /\.json$/i.test(path);
  const lines = text.replace(BARE_RETURN, '\n').replace(BYTE_ORDER_MARKS, (marks) => '\n'.repeat(marks.length));
  const template = json ? { masked: lines, actions: [] } : maskTemplate(lines);
  const documents: Document[] = [];
  const encrypted = text.includes('sops') && SOPS_CHECKSUM.test(text);
  const stream = { ...template, text, limits, json, encrypted, documents };
  // Kustomize and git both call their files patches.
  if (/\.patch$/i.test(path) && DIFF_HUNK.test(text)) return stream;

  for (const { index, 0: marker } of template.masked.matchAll(MARKER)) {
    cuts.push({ start: index, end: index + marker.length });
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

/** `kubectl` reads one JSON object after another, as `jq` prints them, whatever the file is called. */
function cutsBetweenJsonObjects(text: string): Span[] {
  if (!/^\s*\{\s*"/.test(text) || !/\}\s*\{/.test(text)) return [];
  const starts: Span[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (depth === 0 && token !== '{') break;
    if (token === '{' && depth++ === 0) starts.push({ start: index, end: index });
    if (token === '}') depth--;
  }
  return starts.slice(1);
}

export const streamOf: Query<Stream> = {
  keep: 'briefly',
  compute: (project, path) => readStream(path, project.text(path) ?? '', project.settings(path).limits),
};
