import { tokensOf } from '../syntax/scanner';
import { writeScalar } from '../syntax/strings';
import type { Scalar } from '../syntax/tree';

/** What a fix adds, described once for both syntaxes. */

export type NewValue = { readonly literal: Scalar } | { readonly code: string };

export type NewItem = {
  readonly name: string;
  /** Comments for the lines above it. */
  readonly above?: readonly string[];
} & (
  | { readonly value: NewValue; readonly after?: string }
  | { readonly labels?: readonly string[]; readonly items: readonly NewItem[] }
);

export function nativeCode(value: NewValue): string {
  return 'code' in value ? value.code : writeScalar(value.literal);
}

export function dynamicBlock(name: string, forEach: string, items: readonly NewItem[]): NewItem {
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
export function insideBlocks(path: readonly string[], item: NewItem): NewItem {
  return path.reduceRight<NewItem>((inner, name) => ({ name, items: [inner] }), item);
}

/** Code that more may follow on its line, which a heredoc's closing marker does not allow. */
export function asArgument(code: string): string {
  const last = tokensOf(code).at(-1);
  return last?.kind === 'string-end' && last.text !== '"' ? `${code}\n` : code;
}

/** Code that can stand beside an operator, in parentheses if it holds one itself. */
export function asOperand(code: string): string {
  let depth = 0;
  const compound = tokensOf(code).some(({ kind, text }, index, tokens) => {
    if (kind === 'open') depth++;
    if (kind === 'close') depth--;
    return depth === 0 && kind === 'symbol' && text !== '.' && text !== '::' && tokens[index - 1]?.text !== '.';
  });
  return compound || asArgument(code) !== code ? `(${asArgument(code)})` : code;
}
