import {
  type Draft,
  type GoFile,
  parametersOf,
  type Node,
  referencesTo,
  typeNamedBy,
} from '../../../server/src/languages/go/api';
import { IMPORTS, ROOT } from './webhooks/library';

export const UNTYPED_QUEUE = `${IMPORTS.workqueue}.RateLimitingInterface`;

export interface Handler {
  /** A method or a function literal. */
  readonly owner: Node;
  /** The type of its last parameter. */
  readonly queue: Node;
}

/** The functions that handle one kind of event, with the queue that handlers took until 0.18. */
export function handlersIn(file: GoFile): Handler[] {
  return referencesTo(file, [UNTYPED_QUEUE]).flatMap((queue) => {
    const owner = queue.as('type', 'parameter_declaration')?.parent?.parent;
    const named =
      owner?.type === 'method_declaration' ? owner.child('name') : owner?.as('value', 'keyed_element')?.child('key');
    const kind = /^(Create|Update|Delete|Generic)(Func)?$/.exec(named?.text ?? '')?.[1];
    if (!owner || !kind || parametersOf(owner).at(-1)?.type !== queue) return [];
    const event = typeNamedBy(parametersOf(owner).at(-2)?.type);
    return event?.package === `${ROOT}/pkg/event` && event.name.endsWith(`${kind}Event`) ? [{ owner, queue }] : [];
  });
}

/** Gives a function an unused context as its first parameter. */
export function prependContext(draft: Draft, owner: Node): Draft {
  const [first] = parametersOf(owner);
  const list = owner.child('parameters');
  return list ? draft.prepend(list, (first?.name ? '_ ' : '') + draft.spell('context.Context', IMPORTS, list)) : draft;
}
