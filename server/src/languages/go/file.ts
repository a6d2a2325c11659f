import type { Problem } from '../../engine/check/language';
import { enforceSize, type Limits } from '../../engine/model/limits';
import type { Project, Query } from '../../engine/queries/project';
import { directoryOf } from '../../engine/text/paths';
import type { Span } from '../../engine/text/spans';
import type { Node } from './node';
import { endOfBrackets, outline, spanAt, spansOverlapping, type Outline, type Section } from './outline';
import { parse, type Parsed } from './syntax';

export interface Import extends Span {
  readonly path: string;
  readonly alias: string | undefined;
  /** The names that it may go by. A package's own name need not be the last part of its path. */
  readonly names: readonly string[];
  readonly section: Section;
}

/** Outside comments and literals, whatever is not ASCII is part of a name. Unicode classes are slow to compile. */
const WORD = String.raw`[\w\u0080-\uffff]`;
const WORD_CHARACTER = new RegExp(WORD);
const IMPORT = new RegExp(String.raw`(?:(${WORD}+|\.)[ \t]*)?["\x60]([^"\x60\n]*)["\x60]`, 'g');
const FUNCTION = new RegExp(String.raw`^func\s*(?:\(([^{}]*?)\)\s*)?(${WORD}+)\s*[([]`);

/** A top-level declaration, parsed when it is first looked into. */
export class Declaration implements Section {
  readonly keyword: string;
  readonly start: number;
  readonly end: number;
  private parsed: Parsed | undefined;
  private checked: Parsed | undefined;
  private header: Parsed | undefined;
  private heading: { readonly name?: string; readonly receiver?: string } | undefined;

  constructor(
    readonly file: GoFile,
    section: Section,
  ) {
    ({ keyword: this.keyword, start: this.start, end: this.end } = section);
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  /** One node, unless the declaration is broken. */
  get nodes(): readonly Node[] {
    return (this.parsed ??= parse(this.file, this, 'nodes')).nodes;
  }

  get fault(): Problem | undefined {
    return (this.parsed ?? (this.checked ??= parse(this.file, this, 'fault'))).fault;
  }

  /** A function without its body, which may be long or half-typed. */
  get signature(): Node | undefined {
    if (!this.header) {
      const {
        text,
        outline: { prose },
      } = this.file;
      let end = this.start;
      while (
        end < this.end &&
        (text[end] !== '{' || /\b(struct|interface)\s*$/.test(text.slice(Math.max(0, end - 12), end)))
      ) {
        end = spanAt(prose, end)?.end ?? ('([{'.includes(text.charAt(end)) ? endOfBrackets(text, prose, end) : end + 1);
      }
      this.header = parse(this.file, { start: this.start, end: Math.min(end, this.end) }, 'nodes');
    }
    return this.header.nodes[0];
  }

  /** A function's name, and a method's receiver type, read without parsing. */
  get function(): { readonly name?: string; readonly receiver?: string } {
    if (!this.heading) {
      const head = { start: this.start, end: Math.min(this.end, this.start + 400) };
      const match = this.keyword === 'func' ? FUNCTION.exec(this.file.withoutComments(head)) : null;
      const words = match?.[1]?.replace(/\[.*/s, '').split(/[\s*(),]+/);
      this.heading = { name: match?.[2], receiver: words?.findLast((word) => word !== '') };
    }
    return this.heading;
  }
}

export class GoFile {
  readonly outline: Outline;
  readonly declarations: readonly Declaration[];
  readonly directory: string;
  readonly packageName: string;
  readonly imports: readonly Import[];
  millisecondsSpent = 0;
  private readonly offsetsByWord = new Map<string, readonly number[]>();

  constructor(
    readonly path: string,
    readonly text: string,
    readonly limits: Limits,
    /** Absent for text that stands alone, such as a pattern. */
    readonly project?: Project,
  ) {
    enforceSize(text, limits, 'fileMegabytes');
    this.directory = directoryOf(path);
    this.outline = outline(text, limits);
    this.declarations = this.outline.sections.map((section) => new Declaration(this, section));
    const clause = this.declarations.find(({ keyword }) => keyword === 'package');
    this.packageName = (clause && this.withoutComments(clause).split(/\s+/)[1]) ?? '';
    this.imports = this.declarations.flatMap((section) =>
      section.keyword === 'import' ? this.importsIn(section) : [],
    );
  }

  isCode(offset: number): boolean {
    return !spanAt(this.outline.prose, offset);
  }

  commentsIn(span: Span): Span[] {
    return spansOverlapping(this.outline.comments, span);
  }

  /** The text of a span, with spaces for its comments. */
  withoutComments(span: Span): string {
    let result = '';
    let cursor = span.start;
    for (const comment of this.commentsIn(span)) {
      const end = Math.min(comment.end, span.end);
      result += this.text.slice(cursor, comment.start).padEnd(end - cursor);
      cursor = end;
    }
    return result + this.text.slice(cursor, span.end);
  }

  /** Where a word stands in code. */
  offsetsOf(word: string): readonly number[] {
    const known = this.offsetsByWord.get(word);
    if (known) return known;
    const offsets: number[] = [];
    const joins = (offset: number): boolean => WORD_CHARACTER.test(this.text.charAt(offset));
    for (let at = word ? this.text.indexOf(word) : -1; at !== -1; at = this.text.indexOf(word, at + word.length)) {
      if (!joins(at - 1) && !joins(at + word.length) && this.isCode(at)) offsets.push(at);
    }
    this.offsetsByWord.set(word, offsets);
    return offsets;
  }

  /** The identifiers with this spelling. `worth` can rule one out before its declaration is parsed. */
  identifiers(word: string, worth: (offset: number, declaration: Declaration) => boolean = () => true): Node[] {
    return this.offsetsOf(word).flatMap((offset) => {
      const declaration = this.declarationAt(offset);
      const node = declaration && worth(offset, declaration) ? this.nodeAt(offset) : undefined;
      return node?.start === offset && node.end === offset + word.length ? [node] : [];
    });
  }

  declarationAt(offset: number): Declaration | undefined {
    return spanAt(this.declarations, offset);
  }

  /** The innermost node at an offset. */
  nodeAt(offset: number): Node | undefined {
    let found: Node | undefined;
    let next = spanAt(this.declarationAt(offset)?.nodes ?? [], offset);
    for (; next; next = spanAt(next.children, offset)) found = next;
    return found;
  }

  /** The word before the dot that precedes an offset: empty after any other operand, and undefined without a dot. */
  qualifierAt(offset: number): string | undefined {
    const dot = this.endOfTokenBefore(offset) - 1;
    if (this.text[dot] !== '.' || this.text[dot - 1] === '.') return undefined;
    const end = this.endOfTokenBefore(dot);
    let start = end;
    while (WORD_CHARACTER.test(this.text.charAt(start - 1))) start--;
    return this.text.slice(start, end);
  }

  private endOfTokenBefore(offset: number): number {
    let end = offset;
    for (;;) {
      while (end > 0 && ' \t\r\n'.includes(this.text.charAt(end - 1))) end--;
      const comment = spanAt(this.outline.comments, end - 1);
      if (!comment) return end;
      end = comment.start;
    }
  }

  private importsIn(section: Section): Import[] {
    const from = section.start + 'import'.length;
    return [...this.withoutComments({ start: from, end: section.end }).matchAll(IMPORT)].map((match) => {
      const [whole, alias, path = ''] = match;
      const start = from + match.index;
      return { start, end: start + whole.length, path, alias, names: alias ? [alias] : usualNames(path), section };
    });
  }
}

/** What a package at this path is likely to call itself, likeliest first. */
export function usualNames(path: string): string[] {
  const [last = '', previous] = path.split('/').reverse();
  const bases = /^v\d+$/.test(last) && previous ? [last, previous] : [last];
  const names = bases.flatMap((base) => [base.replace(/\.v\d+$/, ''), base.replace(/^go-|[-.]go$/, '')]);
  return [...new Set(names.map((name) => name.replace(/[-.]/g, '')))];
}

/** Remembers a result for as long as a file is kept. Nothing is tracked, so it must depend on that file's text alone. */
export function perFile<T>(compute: (file: GoFile, key: string) => T): (file: GoFile, key?: string) => T {
  const results = new WeakMap<GoFile, Map<string, T>>();
  return (file, key = '') => {
    let known = results.get(file);
    if (!known) results.set(file, (known = new Map<string, T>()));
    if (!known.has(key)) known.set(key, compute(file, key));
    return known.get(key) as T;
  };
}

const files: Query<GoFile> = {
  keep: 'briefly',
  compute: (project, path) => new GoFile(path, project.text(path) ?? '', project.settings(path).limits, project),
};

export function goFile(project: Project, path: string): GoFile {
  return project.get(files, path);
}

/** The declaration that holds a node, by a name that survives moved lines. */
export function subjectOf(node: Node): string {
  const declaration = node.file.declarationAt(node.start);
  const { name, receiver } = declaration?.function ?? {};
  if (name) return receiver ? `${receiver}.${name}` : name;
  const spec = node.closest('var_spec', 'const_spec', 'type_spec', 'type_alias');
  const own = spec?.child('name')?.text;
  return (own === '_' ? spec?.child('value')?.text.slice(0, 80) : own) ?? node.file.packageName;
}
