import type { Problem } from '../../../engine/check/language';
import type { Span } from '../../../engine/text/spans';
import type { Token } from './scanned-text';

/** `go.mod` and `go.work`, which share one syntax. */

export interface Requirement {
  readonly module: Token;
  readonly version: Token;
  readonly indirect: boolean;
}

export interface Replacement {
  readonly module: Token;
  /** It applies to this version alone. */
  readonly only: Token | undefined;
  readonly target: Token;
  /** Absent if the target is a directory. */
  readonly version: Token | undefined;
}

export interface ModFile {
  readonly path: string;
  readonly module: Token | undefined;
  readonly go: Token | undefined;
  readonly toolchain: Token | undefined;
  readonly requirements: readonly Requirement[];
  readonly replacements: readonly Replacement[];
  readonly uses: readonly Token[];
  readonly comments: readonly Span[];
  readonly problems: readonly Problem[];
}

const TOKEN = /\/\/[^\r\n]*|"[^"\n]*"|`[^`\n]*`|=>|[()\n]|(?:[^\s()"`/=]|\/(?!\/)|=(?!>))+/g;
const DIRECTIVES = new Set('module go toolchain godebug require replace exclude retract tool ignore use'.split(' '));

export function parseModFile(path: string, text: string): ModFile {
  const single: Partial<Record<string, Token>> = {};
  const requirements: Requirement[] = [];
  const replacements: Replacement[] = [];
  const uses: Token[] = [];
  const comments: Span[] = [];
  const problems: Problem[] = [];

  const read = (directive: Token, words: readonly Token[], indirect: boolean): void => {
    const [first, second] = words;
    const arrow = words.findIndex((word) => word.text === '=>');
    const target = words[arrow + 1];
    if (directive.text === 'require' && first && second?.text.startsWith('v') && words.length === 2) {
      requirements.push({ module: first, version: second, indirect });
    } else if (directive.text === 'replace' && first && arrow > 0 && target) {
      replacements.push({ module: first, only: arrow === 2 ? second : undefined, target, version: words[arrow + 2] });
    } else if (!first || !DIRECTIVES.has(directive.text) || ['require', 'replace'].includes(directive.text)) {
      // A branch or commit in place of a version is valid until the go command next rewrites the file.
      if (directive.text === 'require' && words.length === 2) return;
      const { start, end } = first ?? directive;
      problems.push({ reason: 'This line is not a valid directive.', span: { start, end } });
    } else if (directive.text === 'use') uses.push(first);
    else single[directive.text] ??= first;
  };

  let block: Token | undefined;
  let line: Token[] = [];
  let indirect = false;
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    const quote = Number(token.startsWith('"') || token.startsWith('`'));
    const span = { start: index + quote, end: index + token.length - quote };
    if (token.startsWith('//')) {
      comments.push(span);
      indirect = /^\/\/\s*indirect\b/.test(token);
    } else if (token === '(') [block, line] = [line[0], []];
    else if (token === '\n' || token === ')') {
      const directive = line.length > 0 ? (block ?? line.shift()) : undefined;
      if (directive) read(directive, line, indirect);
      [line, indirect] = [[], false];
      if (token === ')') block = undefined;
    } else line.push({ ...span, text: text.slice(span.start, span.end) });
  }
  if (block) problems.push({ reason: 'This block is never closed.', span: { start: block.start, end: block.end } });
  const { module, go, toolchain } = single;
  return { path, module, go, toolchain, requirements, replacements, uses, comments, problems };
}
