import { defineKind } from '../../engine/check/kind';
import type { Language, Problem, Rewrite } from '../../engine/check/language';
import { spansAfter } from '../../engine/text/edits';
import { lineAbove, lineStart } from '../../engine/text/lines';
import { isGoFile } from '../file-types';
import { GoFile } from './file';
import { fieldMoved } from './kinds/field-moved/check';
import { fieldRemoved } from './kinds/field-removed';
import { methodRequired } from './kinds/methods';
import { packageRemoved, symbolRemoved } from './kinds/symbols';
import { usageChanged } from './kinds/usage';
import { becameVariadic } from './kinds/variadic';
import { outline, spanAt } from './outline';
import { problems } from './problems';
import { goKinds } from './schema';
import { tidy, touchedBy } from './tidy';

export const go: Language = {
  id: 'go',
  handles: isGoFile,
  kinds: [
    defineKind({ name: 'package-removed', ...goKinds['package-removed'], check: packageRemoved }),
    defineKind({ name: 'symbol-removed', ...goKinds['symbol-removed'], check: symbolRemoved }),
    defineKind({ name: 'field-removed', ...goKinds['field-removed'], check: fieldRemoved }),
    defineKind({ name: 'field-moved', ...goKinds['field-moved'], check: fieldMoved }),
    defineKind({ name: 'usage-changed', ...goKinds['usage-changed'], check: usageChanged }),
    defineKind({ name: 'became-variadic', ...goKinds['became-variadic'], check: becameVariadic }),
    defineKind({ name: 'method-required', ...goKinds['method-required'], check: methodRequired }),
  ],
  problems,
  comments: (_path, text) => outline(text).comments,
  commentAbove(_path, text, offset, comment) {
    const { prose } = outline(text);
    return spanAt(prose, lineStart(text, offset) - 1) ? undefined : lineAbove(text, offset, `// ${comment}`);
  },
  tidy,
  validate,
};

function validate({ path, before, after, edits, limits }: Rewrite): Problem | undefined {
  const [old, file] = [new GoFile(path, before, limits), new GoFile(path, after, limits)];
  if (file.outline.faults.length > old.outline.faults.length) return file.outline.faults[0];
  if (touchedBy(file, spansAfter(edits)).some((declaration) => declaration.fault))
    return { reason: 'It is not valid Go.' };
  const names = file.imports.flatMap(({ alias, path: imported }) =>
    alias === '_' ? [] : `${alias ?? ''} ${imported}`,
  );
  return new Set(names).size < names.length ? { reason: 'It imports a package twice.' } : undefined;
}
