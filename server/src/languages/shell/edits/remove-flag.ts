import type { FileEdit } from '../../../engine/text/edits';
import { lineEnd, lineStart, startsItsLine } from '../../../engine/text/lines';
import type { SourceFile } from '../../../engine/text/spans';
import type { FlagUse } from '../semantics/flags';

/** Deletes a flag with the space, the line or the continuation that it needed. */
export function removeFlag({ path, text }: SourceFile, { whole }: FlagUse): FileEdit {
  let { start, end } = whole;
  const quoted = /["']/.test(text.charAt(start - 1)) && text[start - 1] === text[end];
  if (quoted && text[start - 2] !== '=') [start, end] = [start - 1, end + 1];
  const after = text.slice(end, lineEnd(text, end));
  const before = text.slice(Math.max(0, start - 200), start);
  const cut = (from: number, to: number): FileEdit => ({ path, start: from, end: to, text: '' });

  const spacing = /^,?[ \t]+(?=[^\s\\#])/.exec(after)?.[0];
  if (spacing !== undefined) return cut(start, end + spacing.length);
  if (!startsItsLine(text, start)) return cut(start - (/,?[ \t]*$/.exec(before)?.[0].length ?? 0), end);
  if (/^\s*\\$/.test(after)) return cut(lineStart(text, start), text.indexOf('\n', end) + 1);
  const joint = /[ \t]*\\?\r?\n[ \t]*$/.exec(before)?.[0] ?? '';
  // Joining the rest to a comment line would swallow it.
  return text.slice(lineStart(text, start - joint.length), start).includes('#')
    ? cut(start, end)
    : cut(start - joint.length, end);
}
