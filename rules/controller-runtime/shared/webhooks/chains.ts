import * as go from '../../../../server/src/languages/go/api';
import { IMPORTS, ROOT, type Role } from '../library';

const CONSTRUCTORS = [`${ROOT}.NewWebhookManagedBy`, `${IMPORTS.builder}.WebhookManagedBy`];

/** The calls on one webhook builder, from its constructor to `Complete`. */
export class WebhookChain {
  static readonly triggers = go.symbolTriggers(CONSTRUCTORS);

  /** No other code gets the builder, so all its calls are known. */
  readonly isComplete: boolean;
  /** The constructor takes the API object, as it does since 0.23. Before that, `For` did. */
  readonly isGeneric: boolean;
  /** The call that takes the API object. */
  readonly objectCall: go.Node | undefined;
  readonly object: go.Node | undefined;
  /** The name to underline. */
  readonly key: go.Node;
  private readonly calls: readonly go.ChainedCall[];

  private constructor(
    reference: go.Node,
    /** The call of the constructor. */
    readonly start: go.Node,
  ) {
    ({ calls: this.calls, isComplete: this.isComplete } = go.callChainFrom(start, ['Complete']));
    const [forCall] = this.callsOf('For');
    this.isGeneric = start.list('arguments').length > 1;
    this.objectCall = this.isGeneric ? start : forCall?.call;
    this.object = this.objectCall?.list('arguments')[this.isGeneric ? 1 : 0];
    this.key = forCall?.name ?? reference;
  }

  static allIn(file: go.File): WebhookChain[] {
    return go.referencesTo(file, CONSTRUCTORS).flatMap((reference) => {
      const start = (reference.as('operand', 'index_expression') ?? reference).call;
      return start ? [new WebhookChain(reference, start)] : [];
    });
  }

  callsOf(...methods: readonly string[]): go.ChainedCall[] {
    return this.calls.filter(({ name }) => methods.includes(name.text));
  }

  /** The calls that give the builder its defaulter or its validator. */
  callsFor(role: Role): go.ChainedCall[] {
    return this.callsOf(`With${role}`, `WithCustom${role}`);
  }

  has(role: Role): boolean {
    return this.callsFor(role).length > 0;
  }

  /** Whether the builder is given no implementation of a role, or gets one only in a branch. */
  mayLack(role: Role): boolean {
    return this.callsFor(role).every(({ isConditional }) => isConditional);
  }

  /** The builder's method for an implementation that takes `runtime.Object`. */
  untypedMethod(role: Role): string {
    return this.isGeneric ? `WithCustom${role}` : `With${role}`;
  }
}
