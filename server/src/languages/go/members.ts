import { parametersOf, type Node } from './node';
import { filesOfPackage } from './packages';
import { declarationOf, lastName } from './scope';
import { isLocal, keyOf, typeNamedBy, underlying, type Type } from './types';

export interface Member {
  /** A field, a method's signature or an interface's method. There are several if build constraints choose between them. */
  readonly declarations: readonly Node[];
  /** Types that could supply the member and whose source cannot be read. */
  readonly unread: readonly Type[];
}

/** What `value.name` selects, by Go's rule: the shallowest declaration through embedded fields, if it is alone there. */
export function memberOf(type: Type, name: string): Member {
  const unread: Type[] = [];
  const seen = new Set<string>();
  for (let level = [type]; level.length > 0;) {
    const found: (readonly Node[])[] = [];
    const next: Type[] = [];
    for (const each of level) {
      const literal = underlying(each);
      const methods = ownMethods(each, name);
      if (!methods.complete || !literal) unread.push(each);
      const entries = (literal?.type === 'struct_type' ? literal.children[0] : literal)?.children ?? [];
      const declarations = [...methods.nodes, ...entries.filter((entry) => namesOf(entry).includes(name))];
      if (declarations.length > 0) found.push(declarations);
      next.push(...entries.flatMap((entry) => typeNamedBy(embeddedBy(entry)) ?? []));
    }
    if (found.length > 0) return { declarations: found.length === 1 ? found.flat() : [], unread: [] };
    for (const each of level) seen.add(keyOf(each));
    level = next.filter((each) => !seen.has(keyOf(each)));
  }
  return { declarations: [], unread };
}

function ownMethods(type: Type, name: string): { nodes: Node[]; complete: boolean } {
  if (type.literal || !isLocal(type)) return { nodes: [], complete: type.literal !== undefined };
  const { files, complete } = filesOfPackage(type.from, type.package, [name]);
  const nodes = files
    .flatMap((file) => file.declarations)
    .filter(({ function: heading }) => heading.name === name && heading.receiver === type.name)
    .flatMap((declaration) => declaration.signature ?? []);
  return { nodes, complete };
}

function embeddedBy(entry: Node): Node | undefined {
  if (entry.type === 'type_elem') return entry.children[0];
  return entry.type === 'field_declaration' && !entry.child('name') ? entry.child('type') : undefined;
}

function namesOf(entry: Node): string[] {
  if (entry.type !== 'field_declaration' && entry.type !== 'method_elem') return [];
  const embedded = embeddedBy(entry);
  return embedded ? [lastName(embedded.child('type') ?? embedded).text] : entry.all('name').map((name) => name.text);
}

/** The types that a struct of this repository embeds directly. */
export function embeddedTypes(type: Type): Type[] {
  const literal = underlying(type);
  const entries = literal?.type === 'struct_type' ? (literal.children[0]?.children ?? []) : [];
  return entries.flatMap((entry) => typeNamedBy(embeddedBy(entry)) ?? []);
}

/** Whether a type is declared in this repository and is not an interface, so that its methods are all known. */
export function isConcrete(type: Type): boolean {
  return isLocal(type) && declarationOf(type.from, type) !== undefined && underlying(type)?.type !== 'interface_type';
}

/** The whole of a function, given its signature. */
export function withBody(signature: Node): Node | undefined {
  return signature.file.declarationAt(signature.start)?.nodes[0];
}

/** The type that a method belongs to. */
export function receiverOf(method: Node): Type | undefined {
  return typeNamedBy(parametersOf(method, 'receiver')[0]?.type);
}
