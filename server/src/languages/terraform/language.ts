import type { Language } from '../../engine/check/language';
import type { TextEdit } from '../../engine/text/edits';
import { lineAbove, lineStart } from '../../engine/text/lines';
import { isTerraformFile } from '../file-types';
import { tidy } from './edits/layout';
import { verify } from './gate';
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
import { kindsOf } from './schema';
import { documentAt, isJson } from './syntax/document';
import { commentsIn, Scanner } from './syntax/scanner';

export const terraform: Language = {
  id: 'terraform',
  handles: isTerraformFile,
  kinds: kindsOf({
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
  }),
  problems: (project, path) => documentAt(project, path).problems,
  comments: (path, text) => (isJson(path) ? [] : commentsIn(text)),
  commentAbove,
  tidy,
  async validate(rewrite) {
    const reason = await verify(rewrite);
    return reason === undefined ? undefined : { reason };
  },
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
