import type { Stream } from '../../syntax/document';
import type { TemplateAction } from '../../syntax/template';

/** Works out the condition of a template's `if`, as far as it depends on the API versions that a cluster serves. */

/** Whether the cluster serves `group/version` or `group/version/Kind`. Undefined if that is not known. */
export type Served = (apiVersion: string) => boolean | undefined;

type TemplateValue = string | boolean | undefined;

const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|[()|]|[^\s()|"`]+/g;
const CONDITION = /^\{\{-?\s*(?:else\s+)?(?:if|with)\b(.*?)-?\}\}$/s;
const ASSIGNMENT = /^\{\{-?\s*(\$\w+)\s*:?=(.*?)-?\}\}$/s;
const DEEPEST = 20;

/** Whether an arm of a block is taken once it is reached. A bare `else` is. */
export function conditionOf(stream: Stream, action: TemplateAction, served: Served): boolean | undefined {
  const source = stream.text.slice(action.start, action.end);
  const condition = CONDITION.exec(source)?.[1];
  if (condition === undefined) return action.role === 'else' ? true : undefined;

  const variable = (name: string): TemplateValue => {
    const [only, other] = stream.actions
      .filter(({ role }) => role === 'assignment')
      .map(({ start, end }) => ASSIGNMENT.exec(stream.text.slice(start, end)))
      .filter((match) => match?.[1] === name);
    return only && !other ? evaluate(only[2] ?? '', served, () => undefined) : undefined;
  };
  const value = evaluate(condition, served, variable);
  return typeof value === 'boolean' ? value : undefined;
}

function evaluate(source: string, served: Served, variable: (name: string) => TemplateValue): TemplateValue {
  const tokens = (source.match(TOKEN) ?? []).reverse();

  const pipeline = (depth: number): TemplateValue => {
    let piped: TemplateValue[] = [];
    do {
      const head = tokens.at(-1) ?? '';
      const words: TemplateValue[] = [];
      while (tokens.length > 0 && !/^[)|]$/.test(tokens.at(-1) ?? '')) words.push(operand(depth));
      piped = [words.length + piped.length === 1 ? words[0] : call(head, [...words.slice(1), ...piped], served)];
    } while (tokens.pop() === '|');
    return piped[0];
  };

  const operand = (depth: number): TemplateValue => {
    const token = tokens.pop() ?? '';
    if (token === '(') return depth < DEEPEST ? pipeline(depth + 1) : undefined;
    if (/^["`]/.test(token)) return token.slice(1, -1);
    if (token.endsWith('.APIVersions')) return token;
    return /^\$\w+$/.test(token) ? variable(token) : undefined;
  };
  return pipeline(0);
}

function call(name: string, values: readonly TemplateValue[], served: Served): TemplateValue {
  const [first, second] = values;
  const asks = name.endsWith('.APIVersions.Has') || (name === 'has' && String(second).endsWith('.APIVersions'));
  if (asks) return typeof first === 'string' ? served(first) : undefined;
  if (name === 'not') return typeof first === 'boolean' ? !first : undefined;
  if (name !== 'and' && name !== 'or') return undefined;
  const decisive = name === 'or';
  if (values.includes(decisive)) return decisive;
  return values.every((value) => value === !decisive) ? !decisive : undefined;
}
