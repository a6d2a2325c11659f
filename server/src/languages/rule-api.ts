/** What every rule in TypeScript may use of the engine. Each language's `api.ts` passes it on. */

export { defineRule, type Hit, type RuleContext } from '../engine/check/kind';
export type { Actions, Runbook, RunbookContext, RunbookSection } from '../engine/check/pack-code';
export { unlessSkipped } from '../engine/model/errors';
export type { Finding } from '../engine/model/finding';
export { withRisks, type Command, type Fix } from '../engine/model/fix';
export { groupBy } from '../engine/model/group-by';
export type { Upgrade } from '../engine/model/rule';
export { atLeast } from '../engine/model/version';
export type { Project, Query } from '../engine/queries/project';
export { childOf, directoryOf, nameOf } from '../engine/text/paths';
export { shellLine, shellQuote } from '../engine/text/shell-words';
export { encloses } from '../engine/text/spans';
