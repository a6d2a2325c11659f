import type { Language } from '../../engine/language';
import { lineAbove, lineStart, type TextEdit } from '../../engine/text';
import { tidy } from './edits/layout';
import { argumentBecameBlock } from './kinds/argument-became-block';
import { conflict } from './kinds/conflict';
import { defaultChanged } from './kinds/default-changed';
import { flagBecameBlock } from './kinds/flag-became-block';
import { listBecameSet, setBecameList } from './kinds/list-became-set';
import { mapEntry } from './kinds/map-entry';
import { moved } from './kinds/moved';
import { present, tooManyBlocks } from './kinds/present';
import { ignored, nowSensitive, readChanged } from './kinds/reads';
import { outputOnly, removed } from './kinds/removed';
import { renamed } from './kinds/renamed';
import { required } from './kinds/required';
import { typeRemoved } from './kinds/type-removed';
import { valueRestricted } from './kinds/value-restricted';
import { documentAt, isJson } from './syntax/document';
import { commentsIn, Scanner } from './syntax/scanner';

export const terraform: Language = {
  kinds: {
    'type-removed': typeRemoved,
    removed,
    'output-only': outputOnly,
    renamed,
    moved,
    'flag-became-block': flagBecameBlock,
    'argument-became-block': argumentBecameBlock,
    required,
    'value-restricted': valueRestricted,
    'default-changed': defaultChanged,
    'list-became-set': listBecameSet,
    'set-became-list': setBecameList,
    'too-many-blocks': tooManyBlocks,
    conflict,
    present,
    'map-entry': mapEntry,
    'read-changed': readChanged,
    'now-sensitive': nowSensitive,
    ignored,
  },
  problems: (project, path) => documentAt(project, path).problems,
  comments: (path, text) => (isJson(path) ? [] : commentsIn(text)),
  commentAbove,
  tidy,
  verify: async (rewrite) => (await import('./gate')).verify(rewrite),
};

function commentAbove(path: string, text: string, offset: number, comment: string): TextEdit | undefined {
  if (isJson(path)) return undefined;
  const start = lineStart(text, offset);
  const scanner = new Scanner(text);
  while (scanner.end < start && scanner.next() !== 'end');
  // Otherwise the line begins inside a heredoc or a comment.
  if (scanner.end !== start || scanner.kind !== 'newline') return undefined;
  return lineAbove(text, offset, `# ${comment}`);
}
