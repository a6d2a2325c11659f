/** All that a rule in TypeScript may import for scripts, Makefiles, Dockerfiles and CI YAML. */

// Defining a rule, with its hits and fixes.
export { atLeast, childOf, defineRule, withRisks, type Fix, type Hit, type RuleContext } from '../rule-api';

// A file's commands, and its text with variables filled in.
export { scriptOf } from './syntax/script';
export { expandVariables, filesInScopeOf } from './semantics/variables';

// Finding and deleting the flags of one program.
export { flagUses, type FlagUse } from './semantics/flags';
export { removeFlag } from './edits/remove-flag';

// The versions of tools, in commands and in CI jobs.
export { jobsOf } from './semantics/ci-jobs';
export { hitsOnPins, pinIn, spanOfPin, type Pin } from './semantics/pins';
export { isToolScript, pinsInCommands } from './semantics/tool-pins';
