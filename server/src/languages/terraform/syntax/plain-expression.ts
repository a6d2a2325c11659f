import type { Expression, Member, Scalar } from './model';

const LITERAL = /(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![\w.-])|"[ !#&-[\]-~]*"/y;
const NAMES = /[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*)*/y;
const BLANKS = /[ \t]*/y;
const GAP = /(?:[ \t\r\n]|#[^\n]*\n)*/y;
const MEMBER_END = /[ \t]*(?:,|(?=[\r\n#}]))/y;
const DEEPEST = 12;

/**
 * Reads literals, dotted names, and the lists, objects and calls that hold only those. Most values are no more, and
 * loading the grammar costs as much as checking hundreds of files. Anything else gives undefined.
 */
export function plainExpression(code: string, start: number): Expression | undefined {
  const reader = new PlainReader(code, start);
  const expression = reader.expression(0);
  return expression?.end === start + code.length ? expression : undefined;
}

class PlainReader {
  private at = 0;

  constructor(
    private readonly code: string,
    private readonly shift: number,
  ) {}

  expression(depth: number): Expression | undefined {
    const start = this.offset;
    if (depth > DEEPEST) return undefined;
    if (this.skip('[')) {
      const items = this.list(']', depth);
      return items && { kind: 'tuple', items, start, end: this.offset };
    }
    if (this.skip('{')) {
      const members = this.members(depth);
      return members && { kind: 'object', members, start, end: this.offset };
    }
    const literal = this.take(LITERAL);
    if (literal) return { kind: 'literal', value: JSON.parse(literal) as Scalar, start, end: this.offset };

    const [name, ...path] = this.take(NAMES)?.split('.') ?? [];
    if (name === undefined || ['for', 'true', 'false', 'null'].includes(name)) return undefined;
    const variable = { kind: 'variable', name, start, end: start + name.length } as const;
    if (path.length > 0) return { kind: 'access', of: variable, path, start, end: this.offset };
    if (!this.skip('(')) return variable;
    const passed = this.list(')', depth);
    return passed && { kind: 'call', name, arguments: passed, start, end: this.offset };
  }

  private get offset(): number {
    return this.shift + this.at;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.code)?.[0];
    this.at += text?.length ?? 0;
    return text;
  }

  private skip(character: string): boolean {
    if (this.code[this.at] !== character) return false;
    this.at++;
    return true;
  }

  private list(closer: string, depth: number): Expression[] | undefined {
    const items: Expression[] = [];
    for (this.take(GAP); !this.skip(closer); this.take(GAP)) {
      const item = this.expression(depth + 1);
      this.take(GAP);
      if (!item || !(this.skip(',') || this.code[this.at] === closer)) return undefined;
      items.push(item);
    }
    return items;
  }

  private members(depth: number): Member[] | undefined {
    const members: Member[] = [];
    for (this.take(GAP); !this.skip('}'); this.take(GAP)) {
      const key = this.expression(depth + 1);
      this.take(BLANKS);
      if (!key || !(this.skip('=') || this.skip(':'))) return undefined;
      this.take(BLANKS);
      const value = this.expression(depth + 1);
      if (!value || this.take(MEMBER_END) === undefined) return undefined;
      if (key.kind === 'variable') members.push({ name: key.name, key: { start: key.start, end: key.end }, value });
      else if (key.kind !== 'literal' || typeof key.value !== 'string') return undefined;
      else members.push({ name: key.value, key: { start: key.start + 1, end: key.end - 1 }, value });
    }
    return members;
  }
}
