import { tooDeep, type Limits } from '../../../engine/model/limits';
import type { Span } from '../../../engine/text/spans';
import type { Scanner } from './scanner';
import { SyntaxFault, unexpected } from './syntax-fault';

interface Frame {
  kind: 'value' | 'group' | 'call' | 'tuple' | 'index' | 'object' | 'for' | 'string' | 'interpolation' | 'directive';
  readonly closer: string;
  /** How many `?` still wait for their `:`. */
  conditionals: number;
  /** An object's current member has had its `=`. */
  assigned: boolean;
}

/** `optional` is an operand or a closing bracket, and `name` follows a dot. */
type Expecting = 'operand' | 'optional' | 'name' | 'operator';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
const BINARY = new Set(['==', '!=', '<=', '>=', '&&', '||', '<', '>', '+', '-', '*', '/', '%']);

/**
 * Finds where an attribute's value ends, and throws `SyntaxFault` if its tokens cannot follow one another.
 * That is far cheaper than a tree, and stricter than the tree-sitter grammar, which ignores line ends.
 * The scanner is left on the token after the value.
 */
export function valueExtent(scanner: Scanner, limits: Limits, depth: number): Span {
  const outer: Frame[] = [];
  let frame: Frame = { kind: 'value', closer: '', conditionals: 0, assigned: false };
  let expecting = 'operand' as Expecting;
  let justOpened = false;
  let start = -1;
  let end = -1;

  for (;;) {
    const kind = scanner.next();
    if (kind === 'comment' || kind === 'text') continue;
    if (frame.kind === 'value' && (kind === 'newline' || kind === 'end' || kind === 'close')) {
      if (expecting !== 'operator' || frame.conditionals > 0) throw unexpected(scanner, 'a value');
      return { start, end };
    }
    if (kind === 'newline') {
      if (frame.kind === 'object' && expecting !== 'optional') expecting = endMember(scanner, frame, expecting);
      continue;
    }
    if (start === -1) start = scanner.start;
    end = scanner.end;
    const first: boolean = justOpened;
    justOpened = kind === 'open';

    if (kind === 'open' || kind === 'string-start') {
      outer.push(frame);
      if (depth + outer.length > limits.nesting) throw tooDeep(limits, { start: scanner.start, end });
      frame = opened(scanner, frame, expecting);
      expecting = ['call', 'tuple', 'object'].includes(frame.kind) ? 'optional' : 'operand';
    } else if (kind === 'close' || kind === 'string-end') {
      if (kind === 'close') checkClose(scanner, frame, expecting);
      frame = outer.pop() ?? frame;
      expecting = 'operator';
    } else if (kind === 'word') expecting = afterWord(scanner, frame, expecting, first);
    else if (kind === 'symbol') expecting = afterSymbol(scanner, frame, expecting, first);
    else if (kind === 'number' && expecting !== 'operator') expecting = 'operator';
    else throw unexpected(scanner);
  }
}

function opened(scanner: Scanner, frame: Frame, expecting: Expecting): Frame {
  const { text } = scanner;
  const follows = expecting === 'operator';
  let kind: Frame['kind'];
  if (frame.kind === 'string') kind = text.startsWith('%') ? 'directive' : 'interpolation';
  else if (expecting === 'name') throw unexpected(scanner, 'a name');
  else if (text === '(') kind = follows ? 'call' : 'group';
  else if (text === '[') kind = follows ? 'index' : 'tuple';
  else if (follows) throw unexpected(scanner);
  else kind = text === '{' ? 'object' : 'string';
  return { kind, closer: CLOSERS[text] ?? '}', conditionals: 0, assigned: false };
}

function checkClose(scanner: Scanner, frame: Frame, expecting: Expecting): void {
  if (!scanner.text.endsWith(frame.closer)) throw unexpected(scanner, `\`${frame.closer}\``);
  if (expecting === 'optional') return;
  if (frame.kind === 'object') endMember(scanner, frame, expecting);
  else if (expecting !== 'operator' || frame.conditionals > 0) throw unexpected(scanner, 'a value');
}

function endMember(scanner: Scanner, frame: Frame, expecting: Expecting): Expecting {
  if (expecting !== 'operator' || frame.conditionals > 0) throw unexpected(scanner, 'a value');
  if (!frame.assigned) throw unexpected(scanner, '`=`');
  frame.assigned = false;
  return 'optional';
}

function afterWord(scanner: Scanner, frame: Frame, expecting: Expecting, first: boolean): Expecting {
  if (expecting === 'operator') {
    const loops = frame.kind === 'for' || frame.kind === 'directive';
    if (loops && (scanner.text === 'in' || scanner.text === 'if')) return 'operand';
    throw unexpected(scanner);
  }
  if (!first) return 'operator';
  const word = scanner.text;
  if (frame.kind === 'directive') {
    if (word === 'if' || word === 'for') return 'operand';
    if (word === 'else' || word === 'endif' || word === 'endfor') return 'operator';
    throw new SyntaxFault('a template has an unknown directive', { start: scanner.start, end: scanner.end });
  }
  if (word !== 'for' || (frame.kind !== 'tuple' && frame.kind !== 'object')) return 'operator';
  frame.kind = 'for';
  return 'operand';
}

function afterSymbol(scanner: Scanner, frame: Frame, expecting: Expecting, first: boolean): Expecting {
  const symbol = scanner.text;
  if (expecting !== 'operator') {
    if (symbol === '*' && (expecting === 'name' || (first && frame.kind === 'index'))) return 'operator';
    if ((symbol === '-' || symbol === '!') && expecting !== 'name') return 'operand';
    throw unexpected(scanner, expecting === 'name' ? 'a name' : 'a value');
  }
  if (symbol === '.' || symbol === '::') return 'name';
  if (BINARY.has(symbol)) return 'operand';
  if (symbol === '?' || (symbol === ':' && frame.conditionals > 0)) {
    frame.conditionals += symbol === '?' ? 1 : -1;
    return 'operand';
  }
  if (frame.conditionals > 0) throw unexpected(scanner, '`:`');

  const { kind } = frame;
  if (kind === 'object' && symbol === ',') return endMember(scanner, frame, expecting);
  if (kind === 'object' && (symbol === '=' || symbol === ':') && !frame.assigned) {
    frame.assigned = true;
    return 'operand';
  }
  if (symbol === ',' && (kind === 'call' || kind === 'tuple')) return 'optional';
  if (symbol === ',' && (kind === 'for' || kind === 'directive')) return 'operand';
  if (kind === 'for' && (symbol === ':' || symbol === '=>')) return 'operand';
  if (symbol === '...' && (kind === 'for' || kind === 'call')) return 'operator';
  throw unexpected(scanner);
}
