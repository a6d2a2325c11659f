import { type GoFile, parametersOf, type Node } from '../../../../server/src/languages/go/api';
import { hasStyle } from './methods';

/** A file's intact methods of these names in the new style, with their bodies. */
export function customMethodsIn(
  file: GoFile,
  names: readonly string[],
  worth: (signature: Node) => boolean = () => true,
): Node[] {
  return file.declarations.flatMap((declaration) => {
    const { name = '', receiver } = declaration.function;
    const signature = receiver && names.includes(name) ? declaration.signature : undefined;
    if (!signature || !hasStyle(signature, 'custom') || !worth(signature)) return [];
    const [method] = declaration.nodes;
    return method && !declaration.fault ? [method] : [];
  });
}

export function receiverName(method: Node): Node | undefined {
  return parametersOf(method, 'receiver')[0]?.name;
}
