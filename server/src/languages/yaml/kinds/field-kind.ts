import { defineKind, specOf, type RuleKind } from '../../../engine/check/kind';
import type { Dependency, Rule, Triggers } from '../../../engine/model/rule';
import { fieldLinks, type FieldLinks } from '../semantics/links/fields';
import { withLinks } from '../semantics/links/links';
import { fileContextOf, searchOf, type LocalHit } from '../semantics/links/search';
import { triggersOf, type FieldSelector } from '../semantics/objects/selector';
import type { FileContext } from '../semantics/objects/sites';

/** A kind of rule about an object's fields, and what the rest of the language needs to know about it. */
interface FieldKindDefinition<Spec> extends Omit<RuleKind<Spec>, 'check' | 'triggers'> {
  /**
   * What it is about. A fix of a `key` also changes the patches that name that key, and so does one of `some-keys` of
   * the map at the path. A `missing-key` cannot be searched for, so its name is no trigger.
   */
  readonly about: 'key' | 'some-keys' | 'value' | 'missing-key';
  /** Reports must mask the values at its paths. */
  readonly holdsSecret?: boolean;
  /** For a rule that also looks beyond the objects that it selects. */
  ownTriggers?(spec: Spec, dependency: Dependency): Triggers | undefined;
  /** The hits in one file, with fixes that edit only that file. */
  find(context: FileContext, spec: Spec): LocalHit[];
  /** The rule with the paths of the other keys that its fix moves. */
  withMovedKeys?(spec: Spec): Spec;
}

/** A rule of any of these kinds. */
export interface FieldRule {
  readonly rule: Rule;
  readonly selector: FieldSelector;
  readonly holdsSecret?: boolean;
  readonly hitsIn: (context: FileContext) => LocalHit[];
  readonly linksIn: (context: FileContext) => FieldLinks | undefined;
}

export interface FieldKind extends RuleKind {
  /** Undefined for a rule of another kind. */
  fieldRuleOf(rule: Rule): FieldRule | undefined;
}

export function defineFieldKind<Spec extends FieldSelector>(definition: FieldKindDefinition<Spec>): FieldKind {
  const { about, holdsSecret } = definition;
  const linksOf = (context: FileContext, spec: Spec): FieldLinks | undefined => {
    if (about !== 'key' && about !== 'some-keys') return undefined;
    const moving = definition.withMovedKeys?.(spec) ?? spec;
    const search = searchOf(context, (other) => definition.find(other, moving));
    return context.project.get(fieldLinks, { ...search, selector: moving, changesWholeField: about === 'key' });
  };
  const kind = defineKind({
    ...definition,
    triggers: (spec, dependency) =>
      definition.ownTriggers?.(spec, dependency) ?? triggersOf(spec, about === 'missing-key' ? [] : [spec.path].flat()),
    check(ruleContext, spec) {
      const context = fileContextOf(ruleContext);
      return withLinks(context, definition.find(context, spec), (fix) =>
        fix.needsInput ? undefined : linksOf(context, spec),
      );
    },
  });
  return {
    ...kind,
    fieldRuleOf(rule) {
      const spec = specOf(rule, kind);
      if (!spec) return undefined;
      const hitsIn = (context: FileContext): LocalHit[] => definition.find({ ...context, rule }, spec);
      return { rule, selector: spec, holdsSecret, hitsIn, linksIn: (context) => linksOf({ ...context, rule }, spec) };
    },
  };
}
