/** All that a rule in TypeScript may import for this language. */

export * from '../rule-api';
export { type FlagUse, flagUses, removeFlag } from './flags';
export { scriptOf } from './script';
export { expandVariables, relativesOf } from './variables';
