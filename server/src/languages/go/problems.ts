import type { Problem } from '../../engine/check/language';
import type { Rule } from '../../engine/model/rule';
import type { Project } from '../../engine/queries/project';
import { followsBlank } from './assertions';
import { possibleFieldUses } from './field-uses';
import { goFile, type GoFile } from './file';
import { possibleUsages } from './kinds/usage';
import { isCalled } from './kinds/variadic';
import type { BecameVariadic, FieldMoved, FieldRemoved, MethodRequired, SymbolRemoved, UsageChanged } from './schema';
import { spellingsOf } from './scope';
import { expandAll } from './symbols';

/** Brackets and literals are checked throughout. The grammar is checked wherever a rule may look. */
export function problems(project: Project, path: string): readonly Problem[] {
  const file = goFile(project, path);
  if (file.outline.faults.length > 0) return file.outline.faults;
  const rules = project.settings(path).catalog.prefilter('go').candidates(file.text);
  const relevant = new Set(rules.flatMap((rule) => placesOf(file, rule)).map((offset) => file.declarationAt(offset)));
  return file.declarations.flatMap((declaration) => (relevant.has(declaration) && declaration.fault) || []);
}

function placesOf(file: GoFile, { kind, spec, triggers, upgrade }: Rule): number[] {
  const expanded = (names: readonly string[]): string[] => expandAll(names, upgrade.dependency);
  switch (kind) {
    case 'symbol-removed':
      return spellingsOf(file, expanded((spec as SymbolRemoved).symbols));
    case 'method-required':
      return spellingsOf(file, expanded((spec as MethodRequired).interfaces)).filter((at) => followsBlank(file, at));
    case 'became-variadic':
      return spellingsOf(file, expanded((spec as BecameVariadic).symbols)).filter((at) => !isCalled(file, at));
    case 'field-removed':
      return possibleFieldUses(file, expanded((spec as FieldRemoved).types), (spec as FieldRemoved).fields);
    case 'field-moved':
      return possibleFieldUses(file, expanded((spec as FieldMoved).types), Object.keys((spec as FieldMoved).fields));
    case 'usage-changed':
      return possibleUsages(file, spec as UsageChanged);
    default:
      return file.declarations
        .filter(({ text }) => triggers[0]?.some((trigger) => text.includes(trigger)))
        .map(({ start }) => start);
  }
}
