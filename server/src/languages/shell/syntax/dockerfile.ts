import type { Command, Word } from './script';

export interface Stage {
  readonly image: Word;
  /** Its own commands, and those of the stages that are built on it. */
  readonly commands: readonly Command[];
}

interface Dockerfile {
  /** The `NAME` or `NAME=value` of each `ARG` before the first stage, which are those that `FROM` can use. */
  readonly arguments: readonly Word[];
  /** Those that begin with an image, rather than with an earlier stage. */
  readonly stages: readonly Stage[];
}

export function instructionOf([first]: Command): string {
  return first?.text.toUpperCase() ?? '';
}

/** An instruction's words, without its name and its flags. */
export function operandsOf(command: Command): Word[] {
  return command.slice(1).filter(({ text }) => !text.startsWith('--'));
}

export function readDockerfile(commands: readonly Command[]): Dockerfile {
  const globals: Word[] = [];
  const stages: Stage[] = [];
  const commandsByName = new Map<string, Command[]>();
  let current: Command[] | undefined;
  for (const command of commands) {
    const [image, , name] = instructionOf(command) === 'FROM' ? operandsOf(command) : [];
    if (image) {
      const inherited = commandsByName.get(image.text.toLowerCase());
      current = inherited ?? [];
      if (!inherited) stages.push({ image, commands: current });
      if (name) commandsByName.set(name.text.toLowerCase(), current);
    } else if (current) current.push(command);
    else if (instructionOf(command) === 'ARG') globals.push(...operandsOf(command));
  }
  return { arguments: globals, stages };
}
