/** All that a rule in TypeScript may import for this language. */

export * from '../rule-api';
export { insertItems, replaceTopLevel } from './edits/builders';
export { type Item } from './edits/items';
export { truthOf } from './kinds/conditions';
export { takesDefault, writeDefault } from './kinds/default-changed';
export { overrideDoubt, readDoubt } from './kinds/doubts';
export { deletion } from './kinds/hits';
export { isReferenced, stateCommands } from './kinds/type-removed';
export { callsTo } from './module/callers';
export { blocksLabelled } from './module/declarations';
export { documentsHolding } from './module/files';
export { isIgnored, referencesOf, subjectOf } from './module/references';
export {
  type Declaration,
  type Scope,
  argumentsAt,
  childScopes,
  declarationsOf,
  declare,
  has,
  holdersOf,
  isDynamic,
  isOverridden,
  lacks,
  rootScope,
} from './module/scopes';
export { certainly, outcomesOf } from './module/values';
export { documentAt } from './syntax/document';
export { codeOf, expressionOf } from './syntax/expression';
export { type Attribute, type Scalar, attributeNamed, blocksOfType, textOf } from './syntax/model';
export { tokensOf } from './syntax/scanner';
export { writeScalar } from './syntax/strings';
