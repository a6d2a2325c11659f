import { InputError, messageOf, SkippedFileError } from '../model/errors';
import type { Skip } from '../model/finding';
import type { RootVersion } from '../model/root-version';
import type { Rule } from '../model/rule';
import type { HostedProject } from './host';
import type { Hit, RuleContext, RuleDefinition } from './kind';
import type { Language, Problem } from './language';
import { oldestRootOf } from './roots';

export interface Failure extends Problem {
  readonly cause: Skip['cause'];
}

export function definitionOf(project: HostedProject, language: Language, { kind }: Rule): RuleDefinition | undefined {
  return (
    language.kinds.find(({ name }) => name === kind) ?? (project.host.packCode.get(kind) as RuleDefinition | undefined)
  );
}

/** Tells whether a rule concerns a file in a root. Undefined if it does in every root. */
export function rootFilter(
  project: HostedProject,
  language: Language,
  rule: Rule,
  path: string,
): ((root: RootVersion) => boolean) | undefined {
  const definition = definitionOf(project, language, rule);
  if (!definition?.concerns) return undefined;
  const module = project.ecosystemOf(rule.upgrade.dependency).moduleOf(project, path);
  return (root) => definition.concerns?.({ project, rule, module, root }, path) === true;
}

export function runRule(
  project: HostedProject,
  language: Language,
  context: Omit<RuleContext, 'project' | 'module' | 'rootOf'>,
): Hit[] {
  const { kind, spec, upgrade } = context.rule;
  const definition = definitionOf(project, language, context.rule);
  if (!definition) throw new Error(`The ${language.id} language has no kind named ${kind}.`);
  const module = project.ecosystemOf(upgrade.dependency).moduleOf(project, context.file.path);
  if (definition.concerns?.({ project, module, ...context }, context.file.path) === false) return [];
  const rootOf = (path: string): RootVersion => oldestRootOf(project, upgrade.dependency, path);
  return [...definition.check({ project, module, rootOf, ...context }, spec)];
}

/** Confines a throw to one piece of work on one file, and records it so that the file is not called clean. */
export function catchRuleError<T>(what: string, failures: Failure[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    failures.push(failureOf(what, error));
    return undefined;
  }
}

/** Throws an `InputError` on, since no result can be trusted after one. */
export function failureOf(what: string, error: unknown): Failure {
  if (error instanceof InputError) throw error;
  return error instanceof SkippedFileError
    ? { cause: 'unreadable', reason: error.message, span: error.span }
    : { cause: 'rule', reason: `${what} failed, which is a bug in Breakwater: ${messageOf(error)}` };
}
