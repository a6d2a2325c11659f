import type { Node } from '../syntax/file';
import { usesOfFunction } from './function-uses';
import { programsWith } from './programs';

/** One way by which code outside tests gets to a node. */
export interface CallPath {
  /** The node, then a use of the function that holds it, then a use of the function that holds that, and so on. */
  readonly steps: readonly Node[];
  /** Nothing uses the last of those functions, and Go does not run it by itself either. */
  readonly isUnused: boolean;
}

/** The number of paths can double with each level. */
const MAX_PATHS = 40;

/** Each step up reads the files that hold another function's name, so ask for no more steps than you need. */
export function callPathsTo(node: Node, maxSteps = Infinity): CallPath[] {
  const paths: CallPath[] = [];
  const pending = [[node]];
  for (const steps of pending) {
    const { signature, name } = (steps.at(-1) ?? node).topLevel;
    const isLast = [undefined, 'main', 'init'].includes(name) || steps.length >= maxSteps || pending.length > MAX_PATHS;
    const { uses = [], mayBeMore = true } = signature && !isLast ? usesOfFunction(signature) : {};
    const further = uses.filter((use) => !steps.some((step) => isInSameDeclaration(step, use)));
    pending.push(...further.map((use) => [...steps, use]));
    if (further.length === 0) paths.push({ steps, isUnused: !mayBeMore });
  }
  return paths;
}

/** The `main` function of each program that may take a path. */
export function programsTaking({ steps, isUnused }: CallPath): Node[] {
  const last = steps.at(-1);
  return last && !isUnused ? programsWith(last.file) : [];
}

export function isInSameDeclaration(a: Node, b: Node): boolean {
  return a.file.path === b.file.path && a.topLevel.start === b.topLevel.start;
}
