import type { Language, Problem, Rewrite } from '../../engine/check/language';
import { enforceSize } from '../../engine/model/limits';
import type { Rule, Triggers } from '../../engine/model/rule';
import type { Project } from '../../engine/queries/project';
import { spansAfter } from '../../engine/text/edits';
import { lineAbove, lineStart } from '../../engine/text/lines';
import { isGoFile, isGoModFile } from '../file-types';
import { tidy, touchedBy } from './edits/tidy';
import { becameVariadic } from './kinds/became-variadic';
import { fieldMoved } from './kinds/field-moved/kind';
import { fieldRemoved } from './kinds/field-removed';
import { fieldRetyped } from './kinds/field-retyped';
import { formatNotConstant } from './kinds/format-not-constant';
import { goMinimum } from './kinds/go-minimum';
import { methodChanged } from './kinds/method-changed';
import { methodRequired } from './kinds/method-required';
import { moduleMaximum } from './kinds/module-maximum';
import { moduleMinimum } from './kinds/module-minimum';
import { packageRemoved } from './kinds/package-removed';
import { mayUseDependency } from './kinds/reach';
import { symbolRemoved } from './kinds/symbol-removed';
import { typeNotComparable } from './kinds/type-not-comparable';
import { usageChanged } from './kinds/usage-changed';
import { modFiles } from './semantics/modules';
import { goFile, GoFile } from './syntax/file';
import { parseModFile } from './syntax/mod-file';
import { outlineOf, spanAt } from './syntax/outline';

const KINDS = [
  packageRemoved,
  symbolRemoved,
  fieldRemoved,
  fieldMoved,
  fieldRetyped,
  usageChanged,
  becameVariadic,
  methodRequired,
  methodChanged,
  typeNotComparable,
  formatNotConstant,
];

export const go: Language = {
  id: 'go',
  handles: isGoFile,
  kinds: KINDS,
  problems,
  comments: (_path, text) => outlineOf(text).comments,
  commentAbove(_path, text, offset, comment) {
    const { nonCode } = outlineOf(text);
    return spanAt(nonCode, lineStart(text, offset) - 1) ? undefined : lineAbove(text, offset, `// ${comment}`);
  },
  tidy,
  validate,
};

export const goMod: Language = {
  id: 'go-mod',
  handles: isGoModFile,
  kinds: [goMinimum, moduleMinimum, moduleMaximum],
  problems(project, path) {
    enforceSize(project.text(path) ?? '', project.settings(path).limits, 'fileMegabytes');
    return project.get(modFiles, path)?.problems ?? [];
  },
  comments: (path, text) => parseModFile(path, text).comments,
  commentAbove: (_path, text, offset, comment) => lineAbove(text, offset, `// ${comment}`),
  validate({ path, before, after }) {
    const { problems } = parseModFile(path, after);
    return problems.length > parseModFile(path, before).problems.length ? problems[0] : undefined;
  },
};

/** Brackets and literals are checked throughout. The grammar is checked wherever a rule may look. */
function problems(project: Project, path: string): readonly Problem[] {
  const text = project.text(path) ?? '';
  const candidates = project.settings(path).catalog.prefilter('go').candidates(text);
  const rules = candidates.filter((rule) => mayUseDependency(project, { path, text }, rule));
  if (rules.length === 0 && candidates.length > 0) return [];
  const file = goFile(project, path);
  if (file.outline.problems.length > 0) return file.outline.problems;
  const relevant = new Set(rules.flatMap((rule) => placesOf(file, rule)).map((offset) => file.declarationAt(offset)));
  return file.declarations.flatMap((declaration) => (relevant.has(declaration) && declaration.problem) || []);
}

function placesOf(file: GoFile, rule: Rule): readonly number[] {
  return KINDS.map((kind) => kind.placesOf(file, rule)).find(Boolean) ?? placesOfTriggers(file, rule.triggers);
}

/** Where a rule in TypeScript looks: at its first triggers, but not at `errors.New` unless one names `errors`. */
function placesOfTriggers(file: GoFile, [names = [], ...others]: Triggers): number[] {
  const unrelated = file.imports
    .filter(({ path }) => !others.flat().some((trigger) => `${path}"`.includes(trigger)))
    .flatMap((each) => each.names);
  const offsets = names.flatMap((name) => file.offsetsOf(name));
  return offsets.filter((offset) => !unrelated.includes(file.qualifierAt(offset)?.text ?? ''));
}

function validate({ path, before, after, edits, limits }: Rewrite): Problem | undefined {
  const file = new GoFile(path, after, limits);
  if (file.outline.problems.length > outlineOf(before).problems.length) return file.outline.problems[0];
  if (touchedBy(file, spansAfter(edits)).some(({ problem }) => problem)) return { reason: 'It is not valid Go.' };
  const names = file.imports.filter(({ alias }) => alias !== '_').map((each) => `${each.alias ?? ''} ${each.path}`);
  return new Set(names).size < names.length ? { reason: 'It imports a package twice.' } : undefined;
}
