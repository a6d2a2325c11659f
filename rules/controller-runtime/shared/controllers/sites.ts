import * as go from '../../../../server/src/languages/go/api';
import { ANY_KIND, IMPORTS, ROOT } from '../library';

const BUILDERS = [
  `${ROOT}.NewControllerManagedBy`,
  `${IMPORTS.builder}.ControllerManagedBy`,
  `${IMPORTS.builder}.TypedControllerManagedBy`,
];
const CONSTRUCTORS = ['New', 'NewTyped', 'NewUnmanaged', 'NewTypedUnmanaged'].map(
  (name) => `${ROOT}/pkg/controller.${name}`,
);
/** Crossplane's providers name each controller with this, and often have one kind in two groups. */
const CROSSPLANE_NAME = ['', '/v2'].map(
  (major) => `github.com/crossplane/crossplane-runtime${major}/pkg/reconciler/managed.ControllerName`,
);
const FINISHERS = ['Complete', 'Build'];
const SKIP = 'SkipNameValidation';

export const CONTROLLER_TRIGGERS = go.symbolTriggers([...BUILDERS, ...CONSTRUCTORS]);

/** A place that builds a controller whose name is known. */
export interface Controller {
  readonly name: string;
  /** The argument that gives the name. Without one, the name is that of the kind. */
  readonly nameArgument: go.Node | undefined;
  /** The name to underline: `For`, `Named` or the constructor. */
  readonly key: go.Node;
  /** The call in which the library checks the name. */
  readonly call: go.Node;
  readonly reconciler: go.Node | undefined;
  readonly options: readonly go.Node[];
  /** Other code gets the builder, and may name it. */
  readonly isHandedOn: boolean;
}

export function controllersIn(file: go.File): Controller[] {
  if (file.isTest) return [];
  const all = [
    ...go.referencesTo(file, BUILDERS).flatMap((reference) => fromBuilder(reference) ?? []),
    ...go.referencesTo(file, CONSTRUCTORS).flatMap((reference) => fromConstructor(reference) ?? []),
  ];
  return all.filter(({ options }) => !options.some(skipsValidation)).sort((a, b) => a.key.start - b.key.start);
}

const callOf = (reference: go.Node): go.Node | undefined =>
  (reference.as('operand', 'index_expression') ?? reference).call;

function fromBuilder(reference: go.Node): Controller | undefined {
  const start = callOf(reference);
  if (!start) return undefined;
  const { calls, isComplete } = go.callChainFrom(start, FINISHERS);
  const callsOf = (...methods: string[]): go.ChainedCall[] => calls.filter(({ name }) => methods.includes(name.text));
  const argumentOf = ({ call }: go.ChainedCall): go.Node | undefined => call.list('arguments')[0];
  const named = callsOf('Named');
  const [naming, other] = named.length > 0 ? named : callsOf('For');
  const [finisher] = callsOf(...FINISHERS);
  if (!naming || other || naming.isConditional) return undefined;
  const nameArgument = named.length > 0 ? argumentOf(naming) : undefined;
  const name = nameArgument ? nameGivenBy(nameArgument) : kindOf(argumentOf(naming))?.toLowerCase();
  if (!name) return undefined;
  return {
    name,
    nameArgument,
    key: naming.name,
    call: finisher?.call ?? start,
    reconciler: finisher && argumentOf(finisher),
    options: callsOf('WithOptions').flatMap((each) => argumentOf(each) ?? []),
    isHandedOn: !isComplete,
  };
}

function nameGivenBy(argument: go.Node): string | undefined {
  const [only, other] = go.originsOf(argument);
  const call = other ? undefined : only?.value;
  if (!go.refersTo(call?.child('function'), CROSSPLANE_NAME)) return go.constantString(argument);
  const kind = go.constantString(call?.list('arguments')[0]);
  return kind && `managed/${kind.toLowerCase()}`;
}

function kindOf(object: go.Node | undefined): string | undefined {
  const type = go.dynamicTypeOf(object);
  return type?.pointer && type.via === '' && !ANY_KIND.test(type.name) ? type.name : undefined;
}

function fromConstructor(key: go.Node): Controller | undefined {
  const call = callOf(key);
  const [nameArgument, ...rest] = call?.list('arguments') ?? [];
  const name = nameArgument && nameGivenBy(nameArgument);
  if (!call || !name) return undefined;
  const options = rest.slice(-1);
  const reconciler = options[0]?.literalBody?.valueAt('Reconciler');
  return { name, nameArgument, key, call, reconciler, options, isHandedOn: false };
}

function skipsValidation(options: go.Node): boolean {
  return options.literalBody?.valueAt(SKIP) !== undefined;
}

/** The files that set `SkipNameValidation` for more than one controller, as in a manager's options. */
export function filesThatSkipValidation(from: go.File): go.File[] {
  const isForOne = (name: go.Node): boolean => {
    const literal = name.as('key', 'keyed_element')?.parent?.parent;
    return literal?.passedTo?.lastName.text === 'WithOptions' || go.refersTo(literal?.passedTo, CONSTRUCTORS);
  };
  const { items } = go.filesHolding(from, 'module', SKIP);
  return items.filter((file) => !file.isTest && !file.identifiers(SKIP).every(isForOne));
}

const byName = go.defineIndex((file) => controllersIn(file).map((each) => [each.name, each] as const));

/** The controllers of a file's module, by name. */
export function controllersAround(file: go.File): ReturnType<typeof byName> {
  return byName(file, go.searchAround(file, 'module', 'ControllerManagedBy', `${ROOT}/pkg/controller"`));
}
