/** All that a rule in TypeScript may import for this language. */

export * from '../rule-api';
export { type Style, insertBelow, replaceValue, writeEntry } from './edits/insert';
export { CannotEdit, commentsIn, isOpen } from './edits/layout';
export { type Change, removeEntry } from './edits/remove';
export { type Draft, toFix } from './kinds/hits';
export { successorsOf, withdraws } from './kinds/succession';
export { type ApiVersion, type KubernetesObject, contentsOf, identityOf, writtenAt } from './objects/objects';
export { prefixOf } from './objects/selector';
export { sitesAt } from './objects/sites';
export { type ApiVersionChange } from './schema';
export { streamOf } from './syntax/document';
export { type Entry, literalAt, occurrences } from './syntax/nodes';
export { writeScalar } from './syntax/scalars';
