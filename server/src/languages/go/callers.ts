import { unlessSkipped } from '../../engine/model/errors';
import { goFile } from './file';
import { memberOf } from './members';
import { callOf, parametersOf, type Node } from './node';
import { pathsHolding, searchRootOf } from './packages';
import { isLocal, typeOf } from './types';

export interface Callers {
  readonly calls: readonly Node[];
  /** Some other use of the name might be of this method: its receiver is unknown, or it is not a call. */
  readonly doubtful: boolean;
}

/** The calls of a method anywhere in the repository. It reads every Go file, so ask only for a fix. */
export function callersOf(method: Node): Callers {
  const { project, path } = method.file;
  const name = method.child('name')?.text ?? '';
  const count = parametersOf(method).length;
  const calls: Node[] = [];
  let doubtful = false;
  for (const each of project ? pathsHolding(project, searchRootOf(project, path), [`.${name}`]) : []) {
    const file = each === path ? method.file : project && unlessSkipped(() => goFile(project, each));
    doubtful ||= !file;
    for (const use of file?.identifiers(name, (offset) => file.qualifierAt(offset) !== undefined) ?? []) {
      const call = callOf(use);
      if (call && call.list('arguments').length !== count) continue;
      const receiver = typeOf(use.as('field', 'selector_expression')?.child('operand'));
      const [target] = receiver && isLocal(receiver) ? memberOf(receiver, name).declarations : [];
      const isThis = target?.file.path === path && target.start === method.start;
      if (isThis && call) calls.push(call);
      else doubtful ||= isThis || (call !== undefined && (!receiver || target?.type === 'method_elem'));
    }
  }
  return { calls, doubtful };
}
