import { InputError, messageOf, Refusal } from './errors';
import type { Skip } from './finding';
import type { Problem } from './language';
import type { LanguageEntry } from './language';
import { Loading } from './lazy';
import type { Project } from './project';
import type { Check, Hit, RuleContext } from './rule';

export interface Failure extends Problem {
  readonly cause: Skip['cause'];
}

export function languagesOf(project: Project, path: string): LanguageEntry[] {
  return project.host.languages.filter((language) => language.handles(path));
}

/** The language that judges edits to a file. */
export function editedLanguage(project: Project, path: string): LanguageEntry {
  return languagesOf(project, path)[0] ?? project.host.includedLanguage;
}

export function runRule(language: LanguageEntry, context: RuleContext): Hit[] {
  const { rule, project } = context;
  if (rule.kind === 'code') {
    const { file, options } = rule.spec as { file: string; options: unknown };
    return [...(project.host.packCode(rule.upgrade.id, file) as Check)(context, options)];
  }
  const check = language.implementation.get().kinds[rule.kind];
  if (!check) throw new Error(`The ${language.id} language has no kind named ${rule.kind}.`);
  return [...check(context, rule.spec as never)];
}

/** Confines a throw to one piece of work on one file, and records it so that the file is not called clean. */
export function contained<T>(what: string, failures: Failure[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Loading || error instanceof InputError) throw error;
    if (error instanceof Refusal) failures.push({ cause: 'refused', reason: error.message, span: error.span });
    else failures.push({ cause: 'rule', reason: `${what} failed, which is a bug in Breakwater: ${messageOf(error)}` });
    return undefined;
  }
}
