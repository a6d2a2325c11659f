import { type Command, shellQuote } from '../../../server/src/languages/yaml/api';

/**
 * Joins commands into one that stops at the first failure, because a shell goes on with the rest of a pasted block.
 * The parentheses also make each line a syntax error by itself, so no delete can be copied without its checks.
 */
export function stopAtFailure(lines: readonly string[]): Command[] {
  return lines.map((line, index) => ({
    line: (index === 0 ? '(' : ' ') + line + (index === lines.length - 1 ? ')' : ' &&'),
  }));
}

/** Gives a message to a check that would fail in silence. */
export function orExplain(check: string, message: string): string {
  return `{ ${check} || { echo ${shellQuote(message)} >&2; false; }; }`;
}

/** Fails if the folder exists. Saved objects hold secrets, so other users, git and `breakwater fix .` are kept out. */
export function privateFolder(folder: string): string {
  return `mkdir -m 700 ${folder} && echo '*' > ${folder}/.gitignore`;
}
