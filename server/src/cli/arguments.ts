import { parseArgs } from 'node:util';
import { UsageError } from '../engine/errors';
import { didYouMean } from '../engine/suggest';

export type Flags = Readonly<Record<string, 'switch' | 'value'>>;

/** A command's words. Every fault in them is a one-line `UsageError`. */
export class Arguments<Known extends Flags> {
  readonly positionals: string[] = [];
  private readonly given = new Map<string, string[]>();

  constructor(command: string, args: readonly string[], known: Known) {
    const options = Object.fromEntries(
      Object.entries(known).map(([name, kind]) => [name, { type: kind === 'value' ? 'string' : 'boolean' } as const]),
    );
    for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(known, name)) {
        const hint = didYouMean(
          rawName,
          Object.keys(known).map((flag) => `--${flag}`),
        );
        throw new UsageError(
          `Unknown flag ${rawName} for ${command}.${hint || ` See "breakwater ${command} --help".`}`,
        );
      }
      if (known[name] === 'switch' && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
      if (known[name] === 'value' && (!value || (!inlineValue && value.startsWith('-')))) {
        throw new UsageError(`${rawName} needs a value.`);
      }
      this.given.set(name, [...this.all(name), value ?? '']);
    }
  }

  has(name: keyof Known & string): boolean {
    return this.given.has(name);
  }

  all(name: keyof Known & string): string[] {
    return this.given.get(name) ?? [];
  }

  /** The last value counts, so that a script's flag can be overridden by appending one. */
  value(name: keyof Known & string): string | undefined {
    return this.all(name).at(-1);
  }

  required(name: keyof Known & string): string {
    const value = this.value(name);
    if (value === undefined) throw new UsageError(`--${name} is required.`);
    return value;
  }

  choice<const Choice extends string>(
    name: keyof Known & string,
    choices: readonly Choice[],
    fallback: Choice,
  ): Choice {
    const value = this.value(name) ?? fallback;
    const choice = choices.find((candidate) => candidate === value);
    if (!choice) throw new UsageError(`--${name} takes one of ${choices.join(', ')}, not "${value}".`);
    return choice;
  }

  refusePositionals(allowed = 0): void {
    const extra = this.positionals[allowed];
    if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}".`);
  }
}
