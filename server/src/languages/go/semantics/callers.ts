import type { Node } from '../syntax/file';
import { typeOf } from './inference';
import { defineIndex, searchAround } from './search';

interface Callers {
  readonly calls: readonly Node[];
  /** Some other use of the name might be of this method: its receiver is unknown, or it is not a call. */
  readonly mayBeMore: boolean;
}

const keyOfMethod = ({ file, topLevel }: Node): string => `${file.path} ${topLevel.receiver}`;
const keyOfUnknownCall = (argumentCount: number): string => `unknown receiver, ${argumentCount} arguments`;

const usesByMethod = defineIndex((file, name: string) =>
  file
    .identifiers(name, undefined, (offset) => file.qualifierAt(offset) !== undefined)
    .flatMap((use) => {
      const receiver = typeOf(use.as('field', 'selector_expression')?.child('operand'));
      const [method] = receiver?.isLocal ? receiver.member(name).declarations : [];
      if (receiver && method?.type !== 'method_elem') return method ? [[keyOfMethod(method), use] as const] : [];
      return use.call ? [[keyOfUnknownCall(use.call.list('arguments').length), use] as const] : [];
    }),
);

/** The calls of a method anywhere in the repository. It reads every Go file, so ask only about a likely finding. */
export function callersOf(method: Node): Callers {
  const name = method.child('name')?.text ?? '';
  const count = method.parameters().length;
  const index = usesByMethod(method.file, searchAround(method.file, 'repository', name), name);
  const uses = index.get(keyOfMethod(method));
  return {
    calls: uses.flatMap(({ call }) => (call?.list('arguments').length === count ? call : [])),
    mayBeMore: index.unreadable.length > 0 || uses.some(({ call }) => !call) || index.has(keyOfUnknownCall(count)),
  };
}
