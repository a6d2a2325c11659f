import * as go from '../../../../server/src/languages/go/api';
import { ADMISSION, IMPORTS, METHODS, type Role } from '../library';

const CONTEXT = 'context.Context';
const OBJECT = `${IMPORTS.runtime}.Object`;

/**
 * - `old`: methods of the API object itself, as from 0.15 to 0.19.
 * - `custom`: methods that take a context and the object, as `runtime.Object` or since 0.23 with its type.
 * - The `early` shapes are those two as they were before 0.15, when validation returned only an error.
 */
type MethodShape = 'old' | 'custom' | 'early' | 'early-custom';

export function hasShape(method: go.Node, shape: MethodShape): boolean {
  const name = method.child('name')?.text;
  const objects = name === 'ValidateUpdate' ? 2 : 1;
  const isCustom = shape.endsWith('custom');
  const parameters = isCustom
    ? [CONTEXT, ...Array<string>(objects).fill('_')]
    : Array<string>(objects - 1).fill(OBJECT);
  const validation = shape.startsWith('early') ? ['error'] : [`${ADMISSION}.Warnings`, 'error'];
  const results = name !== 'Default' ? validation : isCustom ? ['error'] : [];
  if (method.type !== 'method_declaration' || !go.hasSignature(method, parameters, results)) return false;
  const [, ...rest] = method.parameters();
  return !isCustom || rest.every(({ type }) => type.type === 'pointer_type' || type.lastName.text === 'Object');
}

/** Whether a method takes its objects as `runtime.Object`, which is all that the builder accepted before 0.23. */
export function isUntyped(method: go.Node): boolean {
  return go.hasSignature(
    method,
    method.parameters().map((_, index) => (index === 0 ? CONTEXT : OBJECT)),
  );
}

/** The whole of each method in the custom shape, given some signatures. Those with a syntax error are left out. */
export function customMethodsAmong(signatures: readonly go.Node[]): go.Node[] {
  const methods = signatures.flatMap((each) => (hasShape(each, 'custom') && each.topLevel.nodes[0]) || []);
  return methods.filter(({ isBroken }) => !isBroken);
}

export function isApiType(type: go.Type | undefined): type is go.Type {
  return type?.embedded.some((each) => each.isOneOf(['k8s.io/apimachinery/pkg/apis/meta/v1.ObjectMeta'])) ?? false;
}

interface Implementation {
  /** For each method of the role, its declarations. Absent unless the type has all of them. */
  readonly methods?: readonly (readonly go.Node[])[];
  /** The type may have the methods, in source that cannot be read. */
  readonly isUnknown?: boolean;
}

export function implementationOf(type: go.Type | undefined, role: Role, shape: MethodShape): Implementation {
  if (type && hasNoWebhooks(type)) return {};
  if (!type?.isConcrete || type.declaration?.child('type_parameters')) return { isUnknown: true };
  const methods: go.Node[][] = [];
  for (const name of METHODS[role]) {
    const { declarations, unread } = type.member(name);
    const fitting = declarations.filter((method) => hasShape(method, shape));
    const mayBeHidden =
      !unread.every(hasNoWebhooks) || declarations.some((each) => ['ERROR', 'method_elem'].includes(each.type));
    if (fitting.length === 0 && !mayBeHidden) return {};
    methods.push(fitting);
  }
  return methods.every((fitting) => fitting.length > 0) ? { methods } : { isUnknown: true };
}

/** The methods by which an API object had a role until 0.19, if it is known to have them. */
export function oldMethodsOf(object: go.Node | undefined, role: Role): Implementation['methods'] {
  return implementationOf(go.dynamicTypeOf(object), role, 'old').methods;
}

/** Kubernetes' own types and the standard library's cannot depend on controller-runtime. */
function hasNoWebhooks({ via, isLocal, name, pointer, package: path }: go.Type): boolean {
  const isInterface = !pointer && name === 'Object' && path.startsWith('k8s.io/');
  return via === '' && !isLocal && /^(k8s\.io\/|[a-z]+(\/|$))/.test(path) && !isInterface;
}
