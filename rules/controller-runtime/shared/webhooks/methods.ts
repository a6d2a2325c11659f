import {
  isConcrete,
  memberOf,
  parametersOf,
  type Node,
  declarationOf,
  hasTypes,
  isLocal,
  type Type,
} from '../../../../server/src/languages/go/api';
import { CONTEXT, METHODS, OBJECT, WARNINGS, type Role } from './library';

/**
 * - `old`: methods of the API object itself, as from 0.15 to 0.19.
 * - `custom`: methods that take a context and the object, as `runtime.Object` or since 0.23 with its type.
 * - The `early` styles are those two as they were before 0.15, when validation returned only an error.
 */
export type Style = 'old' | 'custom' | 'early' | 'early-custom';

export function hasStyle(method: Node, style: Style): boolean {
  const name = method.child('name')?.text;
  const objects = name === 'ValidateUpdate' ? 2 : 1;
  const custom = style.endsWith('custom');
  const parameters = custom ? [CONTEXT, ...Array<string>(objects).fill('_')] : Array<string>(objects - 1).fill(OBJECT);
  const validation = style.startsWith('early') ? ['error'] : [WARNINGS, 'error'];
  const results = name !== 'Default' ? validation : custom ? ['error'] : [];
  if (method.type !== 'method_declaration' || !hasTypes(method, 'parameters', parameters)) return false;
  return hasTypes(method, 'result', results) && (!custom || parametersOf(method).slice(1).every(isObject));
}

function isObject({ type }: { readonly type: Node }): boolean {
  return type.type === 'pointer_type' || /(^|\.)Object$/.test(type.text);
}

/** Whether a method takes its objects as `runtime.Object`, which is all that the builder accepted before 0.23. */
export function isUntyped(method: Node): boolean {
  return hasTypes(method, 'parameters', [
    CONTEXT,
    ...parametersOf(method)
      .slice(1)
      .map(() => OBJECT),
  ]);
}

/** For each method of a role, its declarations. A type had the role only if it had all of them. */
export type Implementation = readonly (readonly Node[])[];

export function implementationOf(
  type: Type | undefined,
  role: Role,
  style: Style,
): Implementation | 'none' | 'unknown' {
  if (type && hasNoWebhooks(type)) return 'none';
  if (!type || !isConcrete(type) || declarationOf(type.from, type)?.declaration.child('type_parameters'))
    return 'unknown';
  const found: (readonly Node[])[] = [];
  let known = true;
  for (const name of METHODS[role]) {
    const { declarations, unread } = memberOf(type, name);
    const fitting = declarations.filter((method) => hasStyle(method, style));
    if (fitting.length > 0) found.push(fitting);
    else if (unread.every(hasNoWebhooks) && !declarations.some((each) => ['ERROR', 'method_elem'].includes(each.type)))
      return 'none';
    else known = false;
  }
  return known ? found : 'unknown';
}

/** Kubernetes' own types and the standard library's cannot depend on controller-runtime. */
function hasNoWebhooks(type: Type): boolean {
  return type.via === '' && !isLocal(type) && /^(k8s\.io\/|[a-z]+(\/|$))/.test(type.package) && !isInterface(type);
}

function isInterface({ name, pointer, package: path }: Type): boolean {
  return !pointer && name === 'Object' && path.startsWith('k8s.io/');
}
