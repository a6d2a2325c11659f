/**
 * All that a Go rule in TypeScript may use. Import it as a whole, with `import * as go`. Much of a rule's work is done
 * by the methods of `File`, `Node`, `Type` and `Edits`. A symbol is an import path, a dot and a name.
 */

// A rule yields hits: the node to underline, with a fix or the reason why there is none.
export { defineGoRule as defineRule } from './kinds/define';
export type { GoContext as Context, GoFix as Fix, GoHit as Hit, Remedy } from './kinds/define';
export { importTriggers, symbolTriggers } from './kinds/fields';
export { atLeast, encloses, nameOf } from '../rule-api';

// Syntax. Node types and roles are those of tree-sitter-go.
export { spanOfPath, type GoFile as File, type Node } from './syntax/file';
export {
  assertedValue,
  assignedValue,
  destinationOf,
  isTarget,
  mayAssign,
  ownerOf,
  valueGivenTo,
} from './syntax/assignments';
export { isExported, unusedName } from './syntax/names';

// What a name stands for, and where it is used.
export { localAt, localsAt, usesOf, variableAt } from './semantics/scope';
export { declarationOf, isDeclaredInPackage, meaningsOf, referencesTo, refersTo } from './semantics/references';
export { fieldUses } from './semantics/field-uses';
export { callersOf } from './semantics/callers';
export { callChainFrom, type ChainedCall } from './semantics/call-chains';

// Types and values, as far as this repository's source tells.
export { hasSignature, receiverOf, typeNamedBy, type Type } from './semantics/types';
export { parameterFor, typeOf } from './semantics/inference';
export { expectedTypeOf } from './semantics/expected-types';
export { dynamicTypeOf, possibleValues } from './semantics/values';
export { hasEffects } from './semantics/effects';

// Where a value comes from, and which code runs together.
export { originsOf, type Origin } from './semantics/origins';
export { constantString, literalString } from './semantics/strings';
export { literalsOf } from './semantics/literals';
export { writesOfField } from './semantics/writes';
export { usesOfFunction } from './semantics/function-uses';
export { isOwnedBy } from './semantics/ownership';
export { callPathsTo, isInSameDeclaration, programsTaking, type CallPath } from './semantics/call-paths';
export { alwaysRuns, excludeEachOther, runsInLoop } from './semantics/control-flow';
export { programsWith } from './semantics/programs';

// Other files. To ask the same question for many types, use an index.
export { defineIndex, filesHolding, searchAround } from './semantics/search';
export { constraintsOf, isAlwaysBuiltWith, packageOf } from './semantics/packages';
export { goReleaseOf, modFileIn } from './semantics/modules';

// Fixes.
export { GoEdits as Edits, movableText } from './edits/go-edits';
export { replaceWithTemplate } from './edits/templates';
export { addVariadicParameter, outdatedSignatures } from './kinds/became-variadic';
