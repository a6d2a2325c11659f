import type { Problem } from '../../../engine/check/language';
import { tooDeep, type Limits } from '../../../engine/model/limits';
import type { Span } from '../../../engine/text/spans';
import type { Attribute, Block, Body, Expression, Label, Member, Scalar } from './model';
import { SyntaxFault } from './syntax-fault';

const LABELS = new Map([
  ...['resource', 'data', 'ephemeral'].map((type) => [type, 2] as const),
  ...['provider', 'variable', 'output', 'module', 'check'].map((type) => [type, 1] as const),
]);
const SPACE = /[ \t\r\n]*/y;
const BARE = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAIN = /[^"\\\n]*/y;

/** Reads Terraform's JSON syntax. After a syntax error it keeps what came before, and calls the last block broken. */
export function readJson(text: string, limits: Limits): Body & { problems: Problem[] } {
  const reader = new Reader(text, limits);
  const root = reader.document();
  const blocks = membersOf(root).flatMap((member) => blocksOf(member, LABELS.get(member.name ?? '') ?? 0));
  const { fault } = reader;
  // At the top only a `.tfvars.json` file has arguments, but JSON cannot tell them from blocks.
  const attributes = membersOf(root).map(attributeOf);
  if (!fault) return { attributes, blocks, problems: [] };
  const marked = blocks.map((block, index) => ({ ...block, broken: index === blocks.length - 1 }));
  return { attributes, blocks: marked, problems: [fault.problem] };
}

/** Wherever Terraform takes an object it also takes an array of objects. */
function objectsOf(value: Expression): Expression[] {
  return (value.kind === 'tuple' ? value.items : [value]).filter((item) => item.kind === 'object');
}

function membersOf(value: Expression): Member[] {
  return objectsOf(value)
    .flatMap((object) => (object.kind === 'object' ? object.members : []))
    .filter((member) => member.name !== '//');
}

function attributeOf({ name = '', key, value }: Member): Attribute {
  return { name, key, value, expression: value, start: key.start - 1, end: value.end };
}

function blocksOf(head: Member, labelCount: number, holder = head, labels: readonly Label[] = []): Block[] {
  if (labels.length < labelCount) {
    return membersOf(holder.value).flatMap((member) =>
      blocksOf(head, labelCount, member, [...labels, { text: member.name ?? '', ...member.key }]),
    );
  }
  return objectsOf(holder.value).map((object) => {
    const members = membersOf(object);
    return {
      type: head.name ?? '',
      key: head.key,
      labels,
      start: object.start,
      open: object.start,
      end: object.end,
      broken: false,
      property: attributeOf(holder),
      attributes: members.map(attributeOf),
      blocks: members.flatMap((member) => blocksOf(member, member.name === 'dynamic' ? 1 : 0)),
    };
  });
}

class Reader {
  fault: SyntaxFault | undefined;
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly limits: Limits,
  ) {}

  document(): Expression {
    const root = this.value(0);
    if (root.kind !== 'object' && root.kind !== 'tuple') this.fail('an object');
    if (this.peek() !== undefined) this.fail('the end of the file');
    return root;
  }

  private peek(): string | undefined {
    this.skip(SPACE);
    return this.fault ? undefined : this.text[this.at];
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    const matches = pattern.test(this.text);
    if (matches) this.at = pattern.lastIndex;
    return matches;
  }

  private take(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.at++;
    return found;
  }

  private fail(expected: string): void {
    this.fault ??= new SyntaxFault(`expected ${expected}`, { start: this.at, end: this.at });
  }

  private value(depth: number): Expression {
    const first = this.peek();
    const start = this.at;
    if (first === '{' || first === '[') {
      if (depth >= this.limits.nesting) throw tooDeep(this.limits, { start, end: start + 1 });
      this.at++;
      if (first === '[')
        return { kind: 'tuple', items: this.list(']', () => this.value(depth + 1)), ...this.from(start) };
      return { kind: 'object', members: this.list('}', () => this.member(depth + 1)), ...this.from(start) };
    }
    const value = first === '"' ? this.string() : this.bare();
    return value === undefined
      ? { kind: 'unknown', ...this.from(start) }
      : { kind: 'literal', value, ...this.from(start) };
  }

  private from(start: number): Span {
    return { start, end: this.at };
  }

  private list<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    if (this.take(closer)) return items;
    do items.push(read());
    while (this.take(','));
    if (!this.take(closer)) this.fail(`\`,\` or \`${closer}\``);
    return items;
  }

  private member(depth: number): Member {
    if (this.peek() !== '"') this.fail('a name in quotes');
    const start = this.at;
    const name = this.fault ? undefined : this.string();
    const key = { start: start + 1, end: Math.max(start + 1, this.at - 1) };
    if (!this.take(':')) this.fail('`:`');
    return { name, key, value: this.value(depth) };
  }

  private bare(): Scalar | undefined {
    const start = this.at;
    if (!this.fault && this.skip(BARE)) return JSON.parse(this.text.slice(start, this.at)) as Scalar;
    this.fail('a value');
    return undefined;
  }

  private string(): string | undefined {
    const start = this.at++;
    while (this.skip(PLAIN) && this.text[this.at] === '\\') this.at = Math.min(this.at + 2, this.text.length);
    try {
      const value = JSON.parse(this.text.slice(start, this.at + 1)) as string;
      this.at++;
      return value;
    } catch {
      this.fail('a closed string with valid escapes');
      return undefined;
    }
  }
}
