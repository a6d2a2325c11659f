import type { GoFile, Node } from '../syntax/file';
import type { QualifiedName } from '../syntax/names';
import { followMembers } from './members';
import { declarationsOfPackage, directoryOfPackage } from './packages';
import { declarationOf, meaningsOf, refersTo } from './references';

/** Declarations can refer to each other in a circle, and code can be chained without end. */
export const MAX_DEPTH = 150;
const PREDECLARED = /^(any|bool|byte|error|rune|string|uintptr|u?int(8|16|32|64)?|float(32|64))$/;

interface MemberLookup {
  /** A field, a method's signature or an interface's method. There are several if build constraints choose one. */
  readonly declarations: readonly Node[];
  /** Types that could supply the member and whose source cannot be read. */
  readonly unread: readonly Type[];
}

/**
 * A type, as far as declarations in this repository tell. A library's source is not read, so a value that comes from
 * one is described by its origin: the function or type, and then each selection and call, as in `New().Cache`.
 */
export class Type implements QualifiedName {
  readonly package: string;
  readonly name: string;

  constructor(
    /** The file whose imports give `package` its meaning. */
    readonly from: GoFile,
    name: QualifiedName,
    readonly pointer = false,
    /** Such as `()`, `.Items[]` or `.Cache.Get()`. Empty for a value of the named type itself. */
    readonly via = '',
    /** How an unnamed type is written. Then `name` is empty. */
    readonly literal?: Node,
  ) {
    ({ package: this.package, name: this.name } = name);
  }

  static ofLiteral(literal: Node): Type {
    return new Type(literal.file, { package: '', name: '' }, false, '', literal);
  }

  withPointer(pointer: boolean): Type {
    return new Type(this.from, this, pointer, this.via, this.literal);
  }

  /** The value that a library gives for one more step, such as `.Cache`, `()` or `[]`. */
  after(step: string): Type {
    return new Type(this.from, this, step === '()' && this.pointer, this.via + step);
  }

  /** As rules write it, without a `*`. */
  get symbol(): string {
    return (this.package === '' ? this.name : `${this.package}.${this.name}`) + this.via;
  }

  /** Tells types apart even where two modules of a repository have the same path. */
  get id(): string {
    return `${directoryOfPackage(this.from, this.package) ?? this.package}.${this.name}${this.via}`;
  }

  /** The same as `symbol`, but with the types that the packs know for a library's members: `cache.Options`. */
  get resolved(): string {
    return this.via === '' ? this.symbol : followMembers(this.from, `${this.package}.${this.name}`, this.via);
  }

  /**
   * Whether it is one of these, or a pointer to a named one. A final `...` allows more calls, as on a builder, and
   * `func(_, _)` is any function with that many parameters.
   */
  isOneOf(symbols: readonly string[]): boolean {
    const names = [this.symbol, this.resolved].map((name) => (this.pointer && this.package === '' ? '*' : '') + name);
    return symbols.some((symbol) => {
      if (symbol.startsWith('func(')) {
        return (
          this.underlying?.child('parameters') && this.underlying.parameters().length === symbol.split('_').length - 1
        );
      }
      const base = symbol.replace(/\.\.\.$/, '');
      return names.some((own) => own === base || (base !== symbol && own.startsWith(`${base}.`) && own.endsWith('()')));
    });
  }

  /** Whether its package is in this repository. */
  get isLocal(): boolean {
    return this.via === '' && directoryOfPackage(this.from, this.package) !== undefined;
  }

  /** Whether it is declared in this repository and is not an interface, so that its methods are all known. */
  get isConcrete(): boolean {
    return this.declaration !== undefined && this.underlying?.type !== 'interface_type';
  }

  get declaration(): Node | undefined {
    return this.via === '' ? declarationOf(this.from, this)?.declaration : undefined;
  }

  /** The `struct{…}`, `[]T`, signature or other literal behind it, if it is declared in this repository. */
  get underlying(): Node | undefined {
    return underlyingOf(this, 0);
  }

  /** The types that a struct embeds directly. */
  get embedded(): Type[] {
    const literal = this.underlying;
    return literal?.type === 'struct_type' ? embeddedTypes(entriesOf(literal)) : [];
  }

  /** Whether it is one of these, or is a struct or an interface that embeds one at any depth. */
  includesOneOf(symbols: readonly string[]): boolean {
    const types = new Map<string, Type>([[this.id, this]]);
    for (const type of types.values()) {
      if (type.isOneOf(symbols)) return true;
      for (const inner of embeddedTypes(entriesOf(type.underlying))) types.set(inner.id, inner);
    }
    return false;
  }

  /**
   * The library's type whose member `value.name` selects: this type itself, the one that it is defined as, or the only
   * one that it embeds. Undefined if this repository declares the member.
   */
  supplierOf(name: string): Type | undefined {
    if (!this.isLocal && !this.literal) return this;
    // A lock is embedded for its own sake, and shares no name with a library's fields.
    const [only, other] = this.member(name).unread.filter((each) => each.package !== 'sync');
    if (!only || other) return undefined;
    const supplier = only.isLocal ? typeNamedBy(only.declaration?.child('type')) : only;
    return supplier?.isLocal || supplier?.literal ? undefined : supplier;
  }

  /** What `value.name` selects, by Go's rule: the shallowest declaration through embedded fields, if it is alone. */
  member(name: string): MemberLookup {
    const unread: Type[] = [];
    const seen = new Set<string>();
    for (let level: Type[] = [this]; level.length > 0;) {
      const found: Node[][] = [];
      const next: Type[] = [];
      for (const type of level) {
        const literal = type.underlying;
        const methods = type.isLocal
          ? declarationsOfPackage(type.from, type.package, `${type.name}.${name}`)
          : undefined;
        if (!literal || methods?.unreadable.length) unread.push(type);
        const entries = entriesOf(literal);
        const signatures = methods?.items.flatMap(({ signature }) => signature ?? []) ?? [];
        const declarations = [...signatures, ...entries.filter((entry) => namesOf(entry).includes(name))];
        if (declarations.length > 0) found.push(declarations);
        next.push(...embeddedTypes(entries));
        seen.add(type.symbol);
      }
      if (found.length > 0) return { declarations: found.length === 1 ? found.flat() : [], unread: [] };
      level = next.filter(({ symbol }) => !seen.has(symbol));
    }
    return { declarations: [], unread };
  }
}

function underlyingOf(type: Type | undefined, depth: number): Node | undefined {
  if (!type || depth > MAX_DEPTH) return undefined;
  return type.literal ?? underlyingOf(typeNamedBy(type.declaration?.child('type')), depth + 1);
}

/** The fields of a struct, or the elements of an interface. */
function entriesOf(literal: Node | undefined): readonly Node[] {
  return (literal?.type === 'struct_type' ? literal.children[0] : literal)?.children ?? [];
}

function embeddedBy(entry: Node): Node | undefined {
  if (entry.type === 'type_elem') return entry.children[0];
  return entry.type === 'field_declaration' && !entry.child('name') ? entry.child('type') : undefined;
}

function embeddedTypes(entries: readonly Node[]): Type[] {
  return entries.flatMap((entry) => typeNamedBy(embeddedBy(entry)) ?? []);
}

function namesOf(entry: Node): string[] {
  if (entry.type !== 'field_declaration' && entry.type !== 'method_elem') return [];
  const embedded = embeddedBy(entry);
  return embedded ? [(embedded.child('type') ?? embedded).lastName.text] : entry.all('name').map(({ text }) => text);
}

/** The type that a type expression names, through aliases. */
export function typeNamedBy(written: Node | undefined, depth = 0): Type | undefined {
  if (!written || depth > MAX_DEPTH) return undefined;
  const node = written.withoutParentheses;
  if (node.type === 'pointer_type' || node.type === 'unary_expression') {
    return node.text.startsWith('*') ? typeNamedBy(node.children[0], depth + 1)?.withPointer(true) : undefined;
  }
  if (node.type === 'generic_type') return typeNamedBy(node.child('type'), depth + 1);
  if (node.type.endsWith('_type') && node.type !== 'qualified_type') return Type.ofLiteral(node);
  if (PREDECLARED.test(node.text)) return new Type(node.file, { package: '', name: node.text });
  const meaning = likeliestMeaningOf(node);
  const type = meaning && new Type(node.file, meaning);
  const declaration = type?.declaration;
  return declaration?.type === 'type_alias' ? typeNamedBy(declaration.child('type'), depth + 1) : type;
}

/** Test frameworks are the usual other dot imports, and types seldom come from them. */
export function likeliestMeaningOf(node: Node): QualifiedName | undefined {
  const meanings = meaningsOf(node);
  const others = meanings.length > 1 ? meanings.filter((each) => !/ginkgo|gomega/.test(each.package)) : meanings;
  return others.length === 1 ? others[0] : undefined;
}

/** The type that a method belongs to. */
export function receiverOf(method: Node): Type | undefined {
  return typeNamedBy(method.parameters('receiver')[0]?.type);
}

/** For each parameter or result, its type or a choice of types. `*` marks a pointer, and `_` is any type. */
type TypeList = readonly (string | readonly string[])[];

/** Whether a function has exactly these parameters and, if they are given, these results. */
export function hasSignature(owner: Node, parameters: TypeList, results?: TypeList): boolean {
  return hasTypes(owner.parameters(), parameters) && (!results || hasTypes(owner.parameters('result'), results));
}

function hasTypes(actual: ReturnType<Node['parameters']>, wanted: TypeList): boolean {
  if (actual.length !== wanted.length) return false;
  return actual.every(({ type: written, declaration }, index) => {
    const symbols = [wanted[index] ?? []].flat();
    if (symbols.includes('_')) return true;
    if (declaration.type === 'variadic_parameter_declaration') return false;
    const type = typeNamedBy(written);
    // Among several dot imports, the one that has such a type is the one that is meant.
    return type ? symbols.includes((type.pointer ? '*' : '') + type.symbol) : refersTo(written, symbols);
  });
}
