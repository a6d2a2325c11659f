import type { Problem } from '../../../engine/check/language';
import type { Limits } from '../../../engine/model/limits';
import type { Project, Query } from '../../../engine/queries/project';
import { directoryOf } from '../../../engine/text/paths';
import type { Span } from '../../../engine/text/spans';
import { usualNames } from './names';
import type { SyntaxNode } from './node';
import { spanAt, type Section } from './outline';
import { parse, type Parsed } from './parse';
import { ScannedText, WORD } from './scanned-text';

export type Node = SyntaxNode<Declaration>;

export interface Import extends Span {
  readonly path: string;
  readonly alias: string | undefined;
  /** The names that it may go by. A package's own name need not be the last part of its path. */
  readonly names: readonly string[];
  readonly section: Section;
}

/** An import's path with its quotes, and without its alias. */
export function spanOfPath({ path, end }: Import): Span {
  return { start: end - `"${path}"`.length, end };
}

const IMPORT = new RegExp(String.raw`(?:(${WORD}+|\.)[ \t]*)?["\x60]([^"\x60\n]*)["\x60]`, 'g');
const NAME = new RegExp(`^${WORD}+$`);

/** A top-level declaration, parsed when it is first looked into. */
export class Declaration implements Section {
  readonly keyword: string;
  readonly start: number;
  readonly end: number;
  /** The name of a function or method. */
  readonly name: string | undefined;
  /** The name of a method's type. */
  readonly receiver: string | undefined;
  private parsed: Parsed<Node> | undefined;
  private checked: Parsed<Node> | undefined;
  private header: Parsed<Node> | undefined;

  constructor(
    readonly file: GoFile,
    section: Section,
  ) {
    ({ keyword: this.keyword, start: this.start, end: this.end } = section);
    if (this.keyword !== 'func') return;
    let name = file.tokenAt(this.start + 'func'.length);
    if (name.text === '(') {
      const receiver = { start: name.start, end: file.endOfBrackets(name.start) };
      const words = file.withoutComments(receiver).replace(/\[.*/s, '');
      this.receiver = words.split(/[\s*(),]+/).findLast(Boolean);
      name = file.tokenAt(receiver.end);
    }
    if (name.end < this.end && NAME.test(name.text)) this.name = name.text;
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  /** One node, unless the declaration is broken. */
  get nodes(): readonly Node[] {
    return (this.parsed ??= parse(this, 'nodes')).nodes;
  }

  get problem(): Problem | undefined {
    return (this.parsed ?? (this.checked ??= parse(this, 'problem'))).problem;
  }

  /** A function without its body, which may be long or half-typed. */
  get signature(): Node | undefined {
    return (this.header ??= parse(this, 'nodes', this.startOfBody())).nodes[0];
  }

  /** The names that it may declare, going by its tokens. A method goes by `Type.Method`. */
  possibleNames(): string[] {
    if (this.name !== undefined) return [this.receiver ? `${this.receiver}.${this.name}` : this.name];
    if (!['type', 'var', 'const'].includes(this.keyword)) return [];
    const first = this.file.tokenAt(this.start + this.keyword.length);
    const tokens = this.file.outerTokens({ start: first.text === '(' ? first.end : first.start, end: this.end });
    return [...new Set([...tokens].map(({ text }) => text))].filter((text) => NAME.test(text));
  }

  private startOfBody(): number {
    let previous = '';
    for (const { text, start } of this.file.outerTokens(this)) {
      if (text === '{' && previous !== 'struct' && previous !== 'interface') return start;
      previous = text;
    }
    return this.end;
  }
}

export class GoFile extends ScannedText {
  readonly declarations: readonly Declaration[];
  readonly directory: string;
  readonly packageName: string;
  readonly imports: readonly Import[];

  /** A pattern, or a fix's output that is being tidied, has no project: only its syntax is read. */
  constructor(
    path: string,
    text: string,
    limits: Limits,
    private readonly owner?: Project,
  ) {
    super(path, text, limits);
    this.directory = directoryOf(path);
    this.declarations = this.outline.sections.map((section) => new Declaration(this, section));
    const clause = this.declarations.find(({ keyword }) => keyword === 'package');
    this.packageName = (clause && this.withoutComments(clause).split(/\s+/)[1]) ?? '';
    this.imports = this.declarations.filter(({ keyword }) => keyword === 'import').flatMap(importsIn);
  }

  get project(): Project {
    if (!this.owner) throw new Error('This text is not a file of a project.');
    return this.owner;
  }

  get isTest(): boolean {
    return /_test\.go$/i.test(this.path);
  }

  /** The signatures of the methods with one of these names. `.topLevel.nodes` of each has its body too. */
  methods(...names: readonly string[]): Node[] {
    return this.declarations.flatMap(
      (each) => (each.receiver && names.includes(each.name ?? '') && each.signature) || [],
    );
  }

  /** The identifiers with this spelling. `mayMatter` can rule one out before its declaration is parsed. */
  identifiers(word: string, within?: Span, mayMatter: (offset: number) => boolean = () => true): Node[] {
    return this.offsetsOf(word, within).flatMap((offset) => {
      const node = mayMatter(offset) ? this.nodeAt(offset) : undefined;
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
}

function importsIn(section: Declaration): Import[] {
  const from = section.start + 'import'.length;
  return [...section.file.withoutComments({ start: from, end: section.end }).matchAll(IMPORT)].map((match) => {
    const [whole, alias, path = ''] = match;
    const start = from + match.index;
    return { start, end: start + whole.length, path, alias, names: alias ? [alias] : usualNames(path), section };
  });
}

const files: Query<GoFile> = {
  keep: 'briefly',
  compute: (project, path) => new GoFile(path, project.text(path) ?? '', project.settings(path).limits, project),
};

export function goFile(project: Project, path: string): GoFile {
  return project.get(files, path);
}
