import type { Language } from '../../engine/check/language';
import { lineAbove, lineStart } from '../../engine/text/lines';
import { isShellFile } from '../file-types';
import { flagRemoved } from './kinds/flag-removed';
import { goImageMinimum } from './kinds/go-image-minimum';
import { goJobMinimum } from './kinds/go-job-minimum';
import { goToolMinimum } from './kinds/go-tool-minimum';
import { dialectOf, readScript, scriptOf } from './syntax/script';

export const shell: Language = {
  id: 'shell',
  handles: isShellFile,
  kinds: [flagRemoved, goImageMinimum, goJobMinimum, goToolMinimum],
  problems(project, path) {
    // Any text is some list of commands, so only a limit can stop the reading.
    scriptOf(project, path);
    return [];
  },
  comments: (path, text, limits) => readScript(path, text, { ...limits, nesting: Infinity }).comments,
  commentAbove(path, text, offset, comment) {
    const start = lineStart(text, offset);
    const continued = /\\\r?\n$/.test(text.slice(Math.max(0, start - 3), start));
    if (continued && dialectOf(path) !== 'docker') return undefined;
    return lineAbove(text, offset, `# ${comment}`);
  },
  validate({ path, before, after, limits }) {
    const [old, fresh] = [before, after].map((text) => readScript(path, text, limits).commands.length);
    return old === fresh ? undefined : { reason: 'The edit would join or split commands.' };
  },
};
