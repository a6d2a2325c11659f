import { defineKind, type Check } from '../../engine/check/kind';
import type { Language } from '../../engine/check/language';
import type { Fix } from '../../engine/model/fix';
import { lineAbove, lineStart } from '../../engine/text/lines';
import { isShellFile } from '../file-types';
import { flagUses, removeFlag } from './flags';
import { goImageMinimum } from './go-image';
import { shellKinds, type FlagRemoved } from './schema';
import { dialectOf, readScript, scriptOf } from './script';

const flagRemoved: Check<FlagRemoved> = function* ({ project, file }, spec) {
  for (const use of flagUses(project, file, spec, spec.flag)) {
    const fix: Fix = { title: `Delete \`${spec.flag}\``, safety: 'safe', edits: [removeFlag(file, use)] };
    yield {
      span: use.name,
      subject: spec.program,
      fixes: use.value !== undefined && spec.harmless.includes(use.value) ? [fix] : [],
    };
  }
};

export const shell: Language = {
  id: 'shell',
  handles: isShellFile,
  kinds: [
    defineKind({ name: 'flag-removed', ...shellKinds['flag-removed'], check: flagRemoved }),
    defineKind({ name: 'go-image-minimum', ...shellKinds['go-image-minimum'], check: goImageMinimum }),
  ],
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
