import type { Language, Rewrite } from '../../engine/language';
import { lineAbove, lineStart, spansAfter } from '../../engine/text';
import { GoFile } from './file';
import { fieldMoved } from './kinds/field-moved/check';
import { fieldRemoved } from './kinds/field-removed';
import { methodRequired } from './kinds/methods';
import { packageRemoved, symbolRemoved } from './kinds/symbols';
import { usageChanged } from './kinds/usage';
import { becameVariadic } from './kinds/variadic';
import { outline, spanAt } from './outline';
import { problems } from './problems';
import { parser } from './syntax';
import { tidy, touchedBy } from './tidy';

export const go: Language = {
  kinds: {
    'package-removed': packageRemoved,
    'symbol-removed': symbolRemoved,
    'field-removed': fieldRemoved,
    'field-moved': fieldMoved,
    'usage-changed': usageChanged,
    'became-variadic': becameVariadic,
    'method-required': methodRequired,
  },
  problems,
  comments: (_path, text) => outline(text).comments,
  commentAbove(_path, text, offset, comment) {
    const { prose } = outline(text);
    return spanAt(prose, lineStart(text, offset) - 1) ? undefined : lineAbove(text, offset, `// ${comment}`);
  },
  tidy,
  verify,
};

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
