import type { Scalar } from '../syntax/model';
import { tokensOf } from '../syntax/scanner';
import { writeScalar } from '../syntax/strings';

/** What a fix adds, described once for both syntaxes. */

export type Value = { readonly literal: Scalar } | { readonly code: string };

export type Item = {
  readonly name: string;
  /** Comments for the lines above it. */
  readonly above?: readonly string[];
} & (
  | { readonly value: Value; readonly after?: string }
  | { readonly labels?: readonly string[]; readonly items: readonly Item[] }
);

export function nativeCode(value: Value): string {
  return 'code' in value ? value.code : writeScalar(value.literal);
}

export function dynamicBlock(name: string, forEach: string, items: readonly Item[]): Item {
  return {
    name: 'dynamic',
    labels: [name],
    items: [
      { name: 'for_each', value: { code: forEach } },
      { name: 'content', items },
    ],
  };
}

/** An item inside the blocks of a path. */
export function nested(path: readonly string[], item: Item): Item {
  return path.reduceRight<Item>((inner, name) => ({ name, items: [inner] }), item);
}

/** Code that more may follow on its line, which a heredoc's closing marker does not allow. */
export function argument(code: string): string {
  const last = tokensOf(code).at(-1);
  return last?.kind === 'string-end' && last.text !== '"' ? `${code}\n` : code;
}

/** Code that can stand beside an operator, in parentheses if it holds one itself. */
export function operand(code: string): string {
  let depth = 0;
  const compound = tokensOf(code).some(({ kind, text }, index, tokens) => {
    if (kind === 'open') depth++;
    if (kind === 'close') depth--;
    return depth === 0 && kind === 'symbol' && text !== '.' && text !== '::' && tokens[index - 1]?.text !== '.';
  });
  return compound || argument(code) !== code ? `(${argument(code)})` : code;
}
