import * as go from '../../../server/src/languages/go/api';
import { isHandler, queueUsersIn, UNTYPED_QUEUE } from '../shared/handlers';
import { IMPORTS } from '../shared/library';

export default go.defineRule({
  triggers: () => [...go.symbolTriggers([UNTYPED_QUEUE]), [IMPORTS.event, IMPORTS.source]],
  check: ({ file }) =>
    queueUsersIn(file)
      .filter((user) => isHandler(user) || isSource(user.owner))
      .map(({ queue }) => ({ at: queue, fix: useTypedQueue(queue) })),
});

function isSource(owner: go.Node): boolean {
  const isStart = owner.child('name')?.text === 'Start' || go.refersTo(owner.passedTo, [`${IMPORTS.source}.Func`]);
  return isStart && owner.parameters().length === 2;
}

/** Changes the type of a parameter, and of each parameter in this repository that the queue is passed on to. */
function useTypedQueue(queue: go.Node): go.Fix {
  const edits = new go.Edits();
  const types = new Map([[queue.id, queue]]);
  let risk: string | undefined;
  for (const type of types.values()) {
    edits.replace(type.lastName, edits.withImports('TypedRateLimitingInterface[reconcile.Request]', IMPORTS, type));
    for (const use of go.usesOf(type.parent?.child('name')).filter(({ selectedName }) => !selectedName)) {
      const next = go.parameterFor(use)?.type;
      if (next && go.refersTo(next, [UNTYPED_QUEUE])) types.set(next.id, next);
      // The library's own handlers take the typed queue too.
      if (!next && go.typeOf(use.passedTo)?.package !== IMPORTS.handler) {
        risk = 'code that the queue is passed to may no longer accept it';
      }
    }
  }
  return { title: 'Use the typed queue', edits, risk };
}
