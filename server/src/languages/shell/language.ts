import type { Language } from '../../engine/language';
import type { Check, Fix } from '../../engine/rule';
import { lineAbove, lineStart } from '../../engine/text';
import { flagUses, removeFlag } from './flags';
import { goImageMinimum } from './go-image';
import type { FlagRemoved } from './schema';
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
  kinds: { 'flag-removed': flagRemoved, 'go-image-minimum': goImageMinimum },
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
  verify({ path, before, after, limits }) {
    const [old, fresh] = [before, after].map((text) => readScript(path, text, limits).commands.length);
    return Promise.resolve(old === fresh ? undefined : 'The edit would join or split commands.');
  },
};
