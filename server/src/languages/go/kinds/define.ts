import { ANY_RELEASE } from '../../../engine/catalog/fields';
import {
  defineKind,
  defineRule,
  specOf,
  type Hit,
  type RuleContext,
  type RuleDefinition,
  type RuleKind,
} from '../../../engine/check/kind';
import { withRisks, type Fix, type Risk, type Safety } from '../../../engine/model/fix';
import { hasReached } from '../../../engine/model/root-version';
import type { Dependency, Rule, Triggers } from '../../../engine/model/rule';
import { atLeast } from '../../../engine/model/version';
import type { GoEdits } from '../edits/go-edits';
import { goFile, type GoFile, type Node } from '../syntax/file';
import { withModulePath } from '../syntax/names';
import { isHeldBack, mayUseDependency } from './reach';

export interface GoContext extends RuleContext {
  readonly file: GoFile;
  /** Where the module stands against the release that the rule is about. */
  readonly stage: 'before' | 'past' | 'unknown';
}

export interface GoFix extends Pick<Fix, 'title' | 'restoresDefault' | 'claims'> {
  readonly edits: GoEdits;
  /** The fix is safe unless this or `risk` says otherwise. */
  readonly safety?: Safety;
  /** What the fix may change, in words that follow "but" in its title. */
  readonly risk?: Risk;
  /** The first release that accepts the output, or `any`. It defaults to the release that the rule is about. */
  readonly validFrom?: string;
}

/** A fix, or a sentence that says why there is none. */
export interface Remedy {
  readonly fix?: GoFix;
  readonly noFix?: string;
}

export interface GoHit extends Remedy, Pick<Hit, 'isSilent'> {
  /** The name to underline. Of `pkg.Name`, only `Name` is underlined. */
  readonly at: Node;
  readonly message?: string;
}

/**
 * Its functions get a spec in which `~` has become the dependency's module path, as in `~/pkg/cache.Options`. If the
 * dependency has several modules, they are called for each.
 */
interface GoRule<Spec> {
  /** What it finds breaks at run time, and the compiler accepts it. */
  readonly stillCompiles?: true;
  readonly schema?: RuleDefinition<Spec>['schema'];
  readonly concerns?: RuleDefinition['concerns'];
  triggers(spec: Spec): Triggers;
  check(context: GoContext, spec: Spec): Iterable<GoHit | Hit>;
}

/**
 * The default export of a rule in TypeScript. Its first group of triggers lists the whole names that it looks at, and
 * a later one the packages that they come from. A syntax error near such a name is reported.
 */
export function defineGoRule<Spec>(rule: GoRule<Spec>): RuleDefinition {
  return defineRule({ ...rule, ...forEngine(rule) });
}

interface GoKindDefinition<Spec> extends GoRule<Spec>, Pick<RuleKind, 'name' | 'description'> {
  readonly schema: RuleDefinition<Spec>['schema'];
  /** The offsets that the check may look at, found without parsing. A syntax error there is reported. */
  places(file: GoFile, spec: Spec): readonly number[];
}

export interface GoKind extends RuleKind {
  /** Undefined if the rule is of another kind. */
  placesOf(file: GoFile, rule: Rule): readonly number[] | undefined;
}

export function defineGoKind<Spec>(definition: GoKindDefinition<Spec>): GoKind {
  const kind = defineKind({ ...definition, ...forEngine(definition) });
  return {
    ...kind,
    placesOf(file, rule) {
      const spec = specOf(rule, kind);
      if (spec === undefined) return undefined;
      return specsOf(rule, spec).flatMap((each) => definition.places(file, each));
    },
  };
}

function forEngine<Spec>(definition: GoRule<Spec>): Pick<RuleDefinition<Spec>, 'triggers' | 'check'> {
  return {
    triggers(spec, dependency) {
      const [first = [], ...others] = withModulePaths(spec, dependency).map((each) => definition.triggers(each));
      return first.map((group, index) => [...new Set(group.concat(...others.map((groups) => groups[index] ?? [])))]);
    },
    check(context, spec) {
      const { project, root, rule } = context;
      if ((root.version === undefined && !mayUseDependency(project, context.file, rule)) || isHeldBack(context))
        return [];
      const file = goFile(project, context.file.path);
      const stage = root.version === undefined ? 'unknown' : hasReached(root, rule.since) ? 'past' : 'before';
      const hits: Hit[] = [];
      for (const each of specsOf(rule, spec)) {
        // A match that does not depend on `~` is found for every module, and the first module's fix stands.
        const known = new Set(hits.map(({ span }) => span.start));
        for (const found of definition.check({ stage, ...context, file }, each)) {
          const hit = 'at' in found ? toHit(found, rule) : found;
          if (!known.has(hit.span.start)) hits.push(hit);
        }
      }
      return hits;
    },
  };
}

const specsOfRule = new WeakMap<Rule, unknown[]>();

/** As `withModulePaths`, but worked out once for a rule and not for each file. */
function specsOf<Spec>(rule: Rule, spec: Spec): Spec[] {
  if (!specsOfRule.has(rule)) specsOfRule.set(rule, withModulePaths(spec, rule.upgrade.dependency));
  return specsOfRule.get(rule) as Spec[];
}

/** The spec for each of the dependency's modules, or just once if it has no `~`. */
function withModulePaths<Spec>(spec: Spec, { sources }: Dependency): Spec[] {
  const expanded = sources.map((module) =>
    JSON.stringify(spec, (_key, value: unknown) => (typeof value === 'string' ? withModulePath(value, module) : value)),
  );
  return [...new Set(expanded)].map((text) => JSON.parse(text) as Spec);
}

/** Whether the code that a rule finds is an error to the compiler. */
export function findsCompileErrors({ language, impact, anyVersion }: Rule, definition: unknown): boolean {
  const { stillCompiles } = (definition ?? {}) as Partial<GoRule<unknown>>;
  return language === 'go' && impact === 'breaks' && !anyVersion && !stillCompiles;
}

function toHit({ at, message, isSilent, fix, noFix }: GoHit, { since }: Rule): Hit {
  const hit = { span: { start: at.lastName.start, end: at.lastName.end }, subject: subjectOf(at), message, isSilent };
  if (!fix) return { ...hit, noFix };
  if (at.isBroken) return { ...hit, noFix: 'The declaration has a syntax error.' };
  const { edits, risk, safety = 'safe', validFrom = since, ...rest } = fix;
  const validity = validFrom === ANY_RELEASE ? {} : { validFrom, onlyWithBump: atLeast(validFrom, since) };
  return { ...hit, fixes: [withRisks({ ...rest, ...validity, safety, edits: edits.finish() }, risk)] };
}

/** The declaration that holds a node, by a name that survives moved lines. */
function subjectOf(node: Node): string {
  const { name, receiver } = node.topLevel;
  if (name) return receiver ? `${receiver}.${name}` : name;
  const spec = node.closest('var_spec', 'const_spec', 'type_spec', 'type_alias');
  const own = spec?.child('name')?.text;
  return (own === '_' ? spec?.child('value')?.text.slice(0, 80) : own) ?? node.file.packageName;
}
