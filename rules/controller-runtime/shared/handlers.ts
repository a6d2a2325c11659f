import * as go from '../../../server/src/languages/go/api';
import { IMPORTS } from './library';

export const UNTYPED_QUEUE = `${IMPORTS.workqueue}.RateLimitingInterface`;

/** A method or a function literal, with the type of its parameter for the queue. */
interface QueueUser {
  readonly owner: go.Node;
  readonly queue: go.Node;
}

/** The functions that take the queue that handlers and sources took until 0.18. */
export function queueUsersIn(file: go.File): QueueUser[] {
  return go.referencesTo(file, [UNTYPED_QUEUE]).flatMap((queue) => {
    const owner = queue.as('type', 'parameter_declaration')?.parent?.parent;
    return owner ? [{ owner, queue }] : [];
  });
}

/** A method's name, or the field that a function literal is given to. */
export function nameOfHandler(owner: go.Node): go.Node | undefined {
  return owner.type === 'method_declaration' ? owner.child('name') : owner.as('value', 'keyed_element')?.child('key');
}

/** Whether a function handles one kind of event, as `Create(event.CreateEvent, queue)` does. */
export function isHandler({ owner, queue }: QueueUser): boolean {
  const kind = /^(Create|Update|Delete|Generic)(Func)?$/.exec(nameOfHandler(owner)?.text ?? '')?.[1];
  if (!kind || owner.parameters().at(-1)?.type !== queue) return false;
  const event = go.typeNamedBy(owner.parameters().at(-2)?.type);
  return event?.package === IMPORTS.event && event.name.endsWith(`${kind}Event`);
}

/** Gives a function an unused context as its first parameter. */
export function addContextParameter(owner: go.Node): go.Fix {
  const edits = new go.Edits();
  const name = owner.parameters()[0]?.name ? '_ ' : '';
  edits.prepend(owner.child('parameters'), name + edits.withImports('context.Context', IMPORTS, owner));
  return { title: 'Add a context parameter', edits };
}
