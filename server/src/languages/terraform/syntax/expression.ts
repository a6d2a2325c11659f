import { tooDeep, type Limits } from '../../../engine/model/limits';
import type { Scanner, Token, TokenKind } from './scanner';
import { decodeQuoted, decodeSigils, withoutSharedIndent } from './strings';
import { HclSyntaxError, unexpected } from './syntax-error';
import type { AccessStep, Expression, ObjectMember, Scalar } from './tree';

const BINARY_OPERATORS = new Set(['==', '!=', '<=', '>=', '&&', '||', '<', '>', '+', '-', '*', '/', '%']);
const KEYWORDS = new Set(['true', 'false', 'null']);
/** For a directive that continues or ends another, the ones that it may follow. */
const DIRECTIVE_FOLLOWS = new Map(Object.entries({ else: ['if'], endif: ['if', 'else'], endfor: ['for'] }));

/** Parses HCL's expressions by recursive descent, or throws `HclSyntaxError`. Its fields are the current token. */
export class ExpressionParser implements Token {
  kind: TokenKind;
  text = '';
  start = 0;
  end = 0;
  private previousEnd = 0;
  /** For each level of nesting, whether line ends count there. They do in blocks and objects, but not in lists. */
  protected readonly levels: ('lines' | 'free')[] = [];

  constructor(
    protected scanner: Scanner,
    protected readonly limits: Limits,
  ) {
    this.kind = scanner.kind;
  }

  /** Moves to the next token, and returns the text of the one that it leaves. */
  advance(): string {
    const { scanner, text } = this;
    do this.kind = scanner.next();
    while (this.kind === 'comment' || (this.kind === 'newline' && this.levels.at(-1) === 'free'));
    this.previousEnd = this.end;
    this.text = scanner.text;
    this.start = scanner.start;
    this.end = scanner.end;
    return text;
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  protected accept(text: string): boolean {
    const found = this.text === text;
    if (found) this.advance();
    return found;
  }

  protected expect(text: string): void {
    if (!this.accept(text)) throw unexpected(this, `\`${text}\``);
  }

  protected skipLineEnds(): void {
    while (this.is('newline')) this.advance();
  }

  /** Steps over an opening bracket. */
  protected enter(level: 'lines' | 'free'): void {
    if (this.levels.push(level) > this.limits.nesting) throw tooDeep(this.limits, { start: this.start, end: this.end });
    this.advance();
  }

  protected leave(closer: string): void {
    this.levels.pop();
    this.expect(this.text === '~}' && closer === '}' ? '~}' : closer);
  }

  private name(): string {
    if (!this.is('word')) throw unexpected(this, 'a name');
    return this.advance();
  }

  expression(): Expression {
    const test = this.operation();
    if (this.text !== '?') return test;
    // A chain of conditionals nests as brackets do, so the same limit keeps it from overflowing the stack.
    this.enter(this.levels.at(-1) ?? 'lines');
    const then = this.expression();
    this.expect(':');
    const otherwise = this.expression();
    this.levels.pop();
    return { kind: 'conditional', test, then, otherwise, start: test.start, end: otherwise.end };
  }

  private operation(): Expression {
    const { start } = this;
    const operands: Expression[] = [];
    for (let signs = ''; ; this.advance()) {
      while (this.text === '-' || this.text === '!') signs += this.advance();
      const operand = this.access();
      const isLast = !BINARY_OPERATORS.has(this.text);
      const { end } = operand;
      if (isLast && operands.length === 0) {
        if (signs === '') return operand;
        const number = operand.kind === 'literal' && !operand.inner ? operand.value : undefined;
        if (signs === '-' && typeof number === 'number') return { kind: 'literal', value: -number, start, end };
      }
      operands.push(operand);
      if (isLast) return { kind: 'operation', operands, start, end };
    }
  }

  private access(): Expression {
    const of = this.term();
    if (this.text !== '.' && this.text !== '[') return of;
    const steps: AccessStep[] = [];
    do steps.push(this.step());
    while (['.', '['].includes(this.text));
    return { kind: 'access', of, steps, start: of.start, end: this.previousEnd };
  }

  private step(): AccessStep {
    const { start } = this;
    if (this.accept('.')) {
      const { text, end } = this;
      if (this.is('word')) return { kind: 'name', start: this.start, end, text: this.advance() };
      if (this.accept('*')) return { kind: 'splat', text: '', legacy: true, start, end };
      if (!this.is('number') || text.includes('.')) throw unexpected(this, 'a name');
      return { kind: 'index', text: this.advance(), legacy: true, start, end };
    }
    this.enter('free');
    const index = this.accept('*') ? undefined : this.expression();
    this.leave(']');
    const text = index?.kind === 'literal' ? String(index.value) : '';
    return { kind: index ? 'index' : 'splat', text, index, start, end: this.previousEnd };
  }

  private term(): Expression {
    const { start, end, text } = this;
    if (this.is('word')) return this.nameOrCall();
    if (this.is('string-start')) return this.template();
    if (this.is('number')) return { kind: 'literal', value: Number(this.advance()), start, end };
    if (!this.is('open')) throw unexpected(this, 'a value');
    this.enter('free');
    if (text === '(') {
      const inner = this.expression();
      this.leave(')');
      return { ...inner, inner, start, end: this.previousEnd };
    }
    if (this.accept('for')) return this.forExpression(start, text === '[' ? ']' : '}');
    if (text === '{') return { kind: 'object', members: this.members(), start, end: this.previousEnd };
    const items = this.list(']');
    this.leave(']');
    return { kind: 'tuple', items, start, end: this.previousEnd };
  }

  private nameOrCall(): Expression {
    const { start, end } = this;
    let name = this.advance();
    while (this.accept('::')) name += `::${this.name()}`;
    if (this.text !== '(') {
      if (name.includes('::')) throw unexpected(this, '`(`');
      if (KEYWORDS.has(name)) return { kind: 'literal', value: JSON.parse(name) as Scalar, start, end };
      return { kind: 'variable', name, start, end };
    }
    this.enter('free');
    const passed = this.list(')');
    const kind = this.accept('...') ? 'expanding-call' : 'call';
    this.leave(')');
    return { kind, name, arguments: passed, start, end: this.previousEnd };
  }

  private list(closer: string): Expression[] {
    const items: Expression[] = [];
    while (this.text !== closer) {
      items.push(this.expression());
      if (!this.accept(',')) break;
    }
    return items;
  }

  private members(): ObjectMember[] {
    const members: ObjectMember[] = [];
    this.levels[this.levels.length - 1] = 'lines';
    while (this.text !== '}') {
      const quote = this.text === '"' ? this.end - this.start : 0;
      const written = this.expression();
      if (!this.accept(':')) this.expect('=');
      const isBare = written.kind === 'variable' && !written.inner;
      const name = isBare ? written.name : written.kind === 'literal' ? String(written.value) : undefined;
      const key = { start: written.start + quote, end: written.end - quote };
      members.push({ name, computedKey: name === undefined ? written : undefined, key, value: this.expression() });
      if (!this.is('newline') && !this.accept(',')) break;
      this.skipLineEnds();
    }
    this.leave('}');
    return members;
  }

  private forHeader(): { keyName?: string; name: string; over: Expression } {
    const first = this.name();
    const second = this.accept(',') ? this.name() : undefined;
    this.expect('in');
    return { keyName: second && first, name: second ?? first, over: this.expression() };
  }

  private forExpression(start: number, closer: ']' | '}'): Expression {
    const { keyName, name, over } = this.forHeader();
    this.expect(':');
    const key = closer === '}' ? this.expression() : undefined;
    if (key) this.expect('=>');
    const yields = this.expression();
    const kind = key && this.accept('...') ? 'grouping-for' : 'for';
    const filter = this.accept('if') ? this.expression() : undefined;
    this.leave(closer);
    return { kind, keyName, name, over, key, yields, filter, start, end: this.previousEnd };
  }

  /** A quoted string, a heredoc, or the content of a JSON string, whose opening token is empty. */
  template(): Expression {
    const { start } = this;
    const opener = this.advance();
    const raw = this.is('text') ? this.advance() : '';
    const text = opener === '"' ? decodeQuoted(raw) : decodeSigils(opener ? raw.slice(raw.indexOf('\n') + 1) : raw);
    const isIndented = opener.startsWith('<<-');
    if (this.is('string-end')) {
      this.advance();
      return { kind: 'literal', value: isIndented ? withoutSharedIndent(text) : text, start, end: this.previousEnd };
    }
    const prefix = isIndented ? '' : this.text.endsWith('~') ? text.trimEnd() : text;
    const { parts, pieces } = this.templateParts();
    const [inner] = parts;
    if (inner && raw === '' && pieces === 1) return { ...inner, inner, start, end: this.previousEnd };
    return { kind: 'template', prefix, parts, start, end: this.previousEnd };
  }

  private templateParts(): { parts: Expression[]; pieces: number } {
    const parts: Expression[] = [];
    const unclosed: string[] = [];
    let pieces = 0;
    for (; !this.is('string-end'); pieces++) {
      if (this.is('text')) this.advance();
      else if (!this.is('open')) throw unexpected(this);
      else {
        const isDirective = this.text.startsWith('%');
        this.enter('free');
        const part = isDirective ? this.directive(unclosed) : this.expression();
        if (part) parts.push(part);
        this.leave('}');
      }
    }
    if (unclosed.length > 0) throw unexpected(this, 'the end of a directive');
    this.advance();
    return { parts, pieces };
  }

  /** Returns the expression of `%{ if … }` or `%{ for … }`, and checks that directives pair up. */
  private directive(unclosed: string[]): Expression | undefined {
    const { start, end } = this;
    const word = this.name();
    const opens = word === 'if' || word === 'for';
    if (!opens && !DIRECTIVE_FOLLOWS.get(word)?.includes(unclosed.pop() ?? '')) {
      throw new HclSyntaxError('a template has an unknown or misplaced directive', { start, end });
    }
    if (opens || word === 'else') unclosed.push(word);
    if (word === 'for') return this.forHeader().over;
    return opens ? this.expression() : undefined;
  }
}
