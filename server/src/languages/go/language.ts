import type { Language, Problem, Rewrite } from '../../engine/language';
import type { Project } from '../../engine/project';
import { lineStart, spansAfter } from '../../engine/text';
import { GoFile, goFile } from './file';
import { fieldMoved, fieldRemoved } from './kinds/fields';
import { methodRequired } from './kinds/methods';
import { packageRemoved, symbolRemoved } from './kinds/symbols';
import { usageChanged } from './kinds/usage';
import { lineCommentAbove } from './mod-language';
import { outline, spanAt } from './outline';
import { parser } from './syntax';
import { tidy, touchedBy } from './tidy';

export const go: Language = {
  kinds: {
    'package-removed': packageRemoved,
    'symbol-removed': symbolRemoved,
    'field-removed': fieldRemoved,
    'field-moved': fieldMoved,
    'usage-changed': usageChanged,
    'method-required': methodRequired,
  },
  problems,
  comments: (_path, text) => outline(text).comments,
  commentAbove(_path, text, offset, comment) {
    const { prose } = outline(text);
    return spanAt(prose, lineStart(text, offset) - 1) ? undefined : lineCommentAbove(text, offset, comment);
  },
  tidy,
  verify,
};

/** Brackets and literals are checked throughout. The grammar is checked wherever a rule may look. */
function problems(project: Project, path: string): readonly Problem[] {
  const file = goFile(project, path);
  if (file.outline.faults.length > 0) return file.outline.faults;
  const rules = project.settings(path).catalog.prefilter('go').candidates(file.text);
  const triggers = [...new Set(rules.flatMap((rule) => rule.triggers[0] ?? []))];
  return file.declarations
    .filter(({ text }) => triggers.some((trigger) => text.includes(trigger)))
    .flatMap((declaration) => declaration.fault ?? []);
}

async function verify({ path, before, after, edits, limits }: Rewrite): Promise<string | undefined> {
  await parser.load();
  const [old, file] = [new GoFile(path, before, limits), new GoFile(path, after, limits)];
  if (file.outline.faults.length > old.outline.faults.length) return file.outline.faults[0]?.reason;
  if (touchedBy(file, spansAfter(edits)).some((declaration) => declaration.fault)) return 'The result is not valid Go.';
  const names = file.imports.flatMap(({ alias, path: imported }) =>
    alias === '_' ? [] : `${alias ?? ''} ${imported}`,
  );
  return new Set(names).size < names.length ? 'The result imports a package twice.' : undefined;
}
