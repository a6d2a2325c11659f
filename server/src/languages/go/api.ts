/** All that a rule in TypeScript may import for this language. */

export * from '../rule-api';
export { type Assertion, assertionAt } from './assertions';
export { type CallChain, type Step, callChainFrom } from './call-chains';
export { callersOf } from './callers';
export { Draft, type Imports, lifted } from './draft';
export { hasEffects } from './effects';
export { destinationOf, fieldUses, ownerOf, valueGivenTo } from './field-uses';
export { GoFile, goFile } from './file';
export { type Remedy, fileOf, fixOf, hitAt, isBroken } from './hits';
export { isDeclaredNear } from './imports';
export { outdatedSignatures, widen } from './kinds/variadic';
export { embeddedTypes, isConcrete, memberOf, receiverOf, withBody } from './members';
export { modFileIn, moduleRoots } from './mod-file';
export { FUNCTIONS, Node, callOf, elementOf, parametersOf, returnedBy, statementOf } from './node';
export {
  constraintsOf,
  isAlwaysBuiltWith,
  isTest,
  neighboursHolding,
  packageOf,
  pathsHolding,
  searchRootOf,
} from './packages';
export { fill } from './patterns';
export { rewrite } from './rewrite';
export { symbolTriggers } from './schema';
export { declarationOf, lastName, localAt, meaningsOf, referencesTo, refersTo, usesOf, usesOfName } from './scope';
export { expandAll, expandImports, isExported } from './symbols';
export {
  type Type,
  hasTypes,
  identityOf,
  isLocal,
  isOneOf,
  isSameType,
  typeNamedBy,
  typeOf,
  underlying,
} from './types';
export { dynamicTypeOf, mayAssign, possibleValues } from './values';
