import { tooDeep, type Limits } from '../../../engine/model/limits';
import { parseInString } from './embedded';
import { HclSyntaxError } from './syntax-error';
import type { Attribute, Block, Expression, Label, ObjectMember, ParsedBody, Scalar } from './tree';

const LABELS = new Map([
  ...['resource', 'data', 'ephemeral'].map((type) => [type, 2] as const),
  ...['provider', 'variable', 'output', 'module', 'check'].map((type) => [type, 1] as const),
]);
const SPACE = /[ \t\r\n]*/y;
const BARE = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAIN = /[^"\\\n]*/y;

/** Parses Terraform's JSON syntax. After a syntax error it keeps what came before, and calls the last block broken. */
export function parseJson(text: string, limits: Limits): ParsedBody {
  const parser = new JsonParser(text, limits);
  const members = membersOf(parser.document());
  const blocks = members.flatMap((member) => blocksOf(member, LABELS.get(member.name ?? '') ?? 0));
  const { error } = parser;
  return {
    // At the top only a `.tfvars.json` file has arguments, but JSON cannot tell them from blocks.
    attributes: attributesOf(members),
    blocks: blocks.map((block) => (error && block === blocks.at(-1) ? { ...block, broken: true } : block)),
    problems: error ? [{ reason: error.message, span: error.span }] : [],
  };
}

/** Wherever Terraform takes an object it also takes an array of objects. One inside `"${…}"` is only a value. */
function objectsOf(value: Expression): Expression[] {
  const items = value.kind === 'tuple' && !value.inner ? value.items : [value];
  return items.filter((item) => item.kind === 'object' && !item.inner);
}

function membersOf(value: Expression): ObjectMember[] {
  return objectsOf(value)
    .flatMap((object) => (object.kind === 'object' ? object.members : []))
    .filter((member) => member.name !== '//');
}

function attributeOf({ name = '', key, value }: ObjectMember): Attribute {
  return { name, key, value, start: key.start - 1, end: value.end };
}

function attributesOf(members: readonly ObjectMember[]): Map<string, Attribute> {
  return new Map(members.map((member) => [member.name ?? '', attributeOf(member)]));
}

function blocksOf(head: ObjectMember, labelCount: number, holder = head, labels: readonly Label[] = []): Block[] {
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
      attributes: attributesOf(members),
      blocks: members.flatMap((member) => blocksOf(member, member.name === 'dynamic' ? 1 : 0)),
    };
  });
}

/** `JSON.parse` gives no positions, and nothing at all for a half-typed file. */
class JsonParser {
  error: HclSyntaxError | undefined;
  private at = 0;

  constructor(
    readonly text: string,
    readonly limits: Limits,
  ) {}

  document(): Expression {
    const root = this.value(0);
    if (root.kind !== 'object' && root.kind !== 'tuple') this.fail('an object');
    if (this.peek() !== undefined) this.fail('the end of the file');
    return root;
  }

  private peek(): string | undefined {
    this.skip(SPACE);
    return this.error ? undefined : this.text[this.at];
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
    this.error ??= new HclSyntaxError(`expected ${expected}`, { start: this.at, end: this.at });
  }

  private value(depth: number): Expression {
    const first = this.peek();
    const start = this.at;
    if (first === '{' || first === '[') {
      if (depth >= this.limits.nesting) throw tooDeep(this.limits, { start, end: start + 1 });
      this.at++;
      if (first === '[')
        return { kind: 'tuple', items: this.list(']', () => this.value(depth + 1)), start, end: this.at };
      return { kind: 'object', members: this.list('}', () => this.member(depth + 1)), start, end: this.at };
    }
    const value = first === '"' ? this.string() : this.bare();
    const span = { start, end: this.at };
    if (typeof value === 'string' && /[$%]\{/.test(value)) return parseInString(this, span, value, 'template');
    return value === undefined ? { kind: 'invalid', ...span } : { kind: 'literal', value, ...span };
  }

  private list<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    if (this.take(closer)) return items;
    do items.push(read());
    while (this.take(','));
    if (!this.take(closer)) this.fail(`\`,\` or \`${closer}\``);
    return items;
  }

  private member(depth: number): ObjectMember {
    if (this.peek() !== '"') this.fail('a name in quotes');
    const start = this.at;
    const name = this.error ? undefined : this.string();
    const key = { start: start + 1, end: Math.max(start + 1, this.at - 1) };
    if (!this.take(':')) this.fail('`:`');
    return { name, key, value: this.value(depth) };
  }

  private bare(): Scalar | undefined {
    const start = this.at;
    if (!this.error && this.skip(BARE)) return JSON.parse(this.text.slice(start, this.at)) as Scalar;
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
