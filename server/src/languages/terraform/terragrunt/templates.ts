import { partitionPoint, type SourceFile } from '../../../engine/text/spans';
import { templatePartsOf } from '../syntax/template-parts';
import { decodeQuoted } from '../syntax/strings';
import { textOf, type Expression } from '../syntax/tree';
import { stringOf, Text, type Piece, type Value } from './values';

const ESCAPE_IN_QUOTES = /(\\(?:u\w{4}|U\w{8}|.)|\$\$\{|%%\{)/;
const ESCAPE_IN_HEREDOC = /(\$\$\{|%%\{)/;
/** Locals that each repeat the one before would otherwise double the work at every step. */
const MOST_PIECES = 2000;

/** The value of a quoted string or a heredoc, which keeps its indentation. All from an `if` or `for` to its end is unknown. */
export function evaluateString(file: SourceFile, string: Expression, evaluate: (part: Expression) => Value): Value {
  const expressions = string.kind === 'template' ? string.parts : [];
  const escape = file.text[string.start] === '"' ? ESCAPE_IN_QUOTES : ESCAPE_IN_HEREDOC;
  let directives = 0;
  const pieces = templatePartsOf(file.text, string).flatMap((part): readonly Piece[] => {
    const written = textOf(file, part);
    if (part.kind === 'directive') {
      if (/^%\{~?\s*(if|for)\b/.test(written)) directives++;
      return /^%\{~?\s*end/.test(written) && --directives === 0 ? [{}] : [];
    }
    if (directives > 0) return [];
    if (part.kind === 'text') return piecesOf(file.path, part.start, written.split(escape));
    const expression = expressions[partitionPoint(expressions, ({ start }) => start < part.start)];
    const value = expression && evaluate(expression);
    return value instanceof Text ? value.pieces : [{ text: stringOf(value) }];
  });
  return pieces.length > MOST_PIECES ? undefined : new Text(pieces);
}

/** Every second of the runs is an escape, which is not written as it reads. */
function piecesOf(path: string, offset: number, runs: readonly string[]): Piece[] {
  return runs.map((text, index) => {
    const origin = { path, start: offset, end: (offset += text.length) };
    return index % 2 === 0 ? { text, origin } : { text: decodeQuoted(text) };
  });
}
