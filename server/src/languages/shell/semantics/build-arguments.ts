import { unlessSkipped } from '../../../engine/model/errors';
import type { Project, Query } from '../../../engine/queries/project';
import { escapeRegExp } from '../../../engine/text/escape';
import { directoryOf, nameOf } from '../../../engine/text/paths';
import type { SourceFile } from '../../../engine/text/spans';
import { isShellFile } from '../../file-types';
import { dialectOf, scriptOf, type Word } from '../syntax/script';
import { excerptOf, partOf, trace, variablesIn, type Excerpt, type Traced } from './traced-text';
import { traceVariables } from './variables';

/** What a Dockerfile's `ARG`s are when it is built: their defaults, unless a caller passes something else. */

/** As `docker build`, GitHub's action, Compose and Bake spell it. */
const PASSES_ARGUMENTS = /build[-_]?arg|^\s*args\s*[:=]/im;

const passesArguments: Query<boolean> = {
  keep: 'facts',
  compute: (project, path) => PASSES_ARGUMENTS.test(unlessSkipped(() => project.text(path)) ?? ''),
};

const callersIn: Query<readonly string[]> = {
  keep: 'facts',
  compute: (project, repository) =>
    project.walk(repository).filter((path) => {
      const mayCall = isShellFile(path) ? dialectOf(path) !== 'docker' : nameOf(path).startsWith('docker-bake.');
      return mayCall && project.get(passesArguments, path);
    }),
};

/** The images that a `FROM` line is known to stand for. One whose version a caller works out stays unexpanded. */
export function imagesOf(project: Project, file: SourceFile, declared: readonly Word[], image: Word): Traced[] {
  const defaults = new Map(declared.map((word) => [word.text.replace(/=.*/s, ''), valueOf(file, word)]));
  const asWritten = excerptOf(file, image);
  const used = new Set(variablesIn(image.text));
  for (const name of used) for (const inner of variablesIn(defaults.get(name)?.text ?? '')) used.add(inner);

  const callers = used.size > 0 ? project.get(callersIn, project.repositoryOf(file.path)) : [];
  const overridden = [...used].filter((name) => callers.some((path) => mayPass(project, path, name)));
  // An overridden argument stands for itself, so that the fallback in `${NAME:-1.22}` is not taken either.
  const withDefaults = trace(asWritten, (name) =>
    overridden.includes(name) ? { ...asWritten, text: `\${${name}}` } : defaults.get(name),
  );
  const withPassed = overridden.flatMap((name) =>
    callers
      .flatMap((path) => valuesPassed(project, path, file.path, name))
      .map((value) => withDefaults.flatMap((part) => replaceReference(part, name, value))),
  );
  return withPassed.length > 0 ? withPassed : [withDefaults];
}

function valueOf(file: SourceFile, word: Word): Excerpt | undefined {
  const whole = excerptOf(file, word);
  const { start, text } = partOf(whole, whole.text.indexOf('=') + 1);
  return start === whole.start ? undefined : excerptOf(file, { start, end: start + text.length });
}

function mayPass(project: Project, path: string, name: string): boolean {
  const word = escapeRegExp(name);
  const inYaml = String.raw`(?:build[-_]?args|^\s*args)["']?\s*[:=](?:.*\n){0,20}?.*\b${word}\b`;
  return new RegExp(String.raw`build-arg[\s="',-]+${word}\b|${inYaml}`, 'im').test(project.text(path) ?? '');
}

/** What a Makefile or script beside a Dockerfile passes, in the commands that name no other Dockerfile. */
function valuesPassed(project: Project, path: string, dockerfile: string, name: string): Traced[] {
  if (directoryOf(path) !== directoryOf(dockerfile) || dialectOf(path) === 'yaml') return [];
  const caller = { path, text: project.text(path) ?? '' };
  return scriptOf(project, path).commands.flatMap((command) => {
    const after = (flag: RegExp): Word[] => command.filter((_, index) => flag.test(command[index - 1]?.text ?? ''));
    const [named = 'Dockerfile'] = after(/^(-f|--file)$/).map(({ text }) => text.replace(/^\.\//, ''));
    const passed = after(/^--build-arg$/).filter((word) => excerptOf(caller, word).text.startsWith(`${name}=`));
    const values = named === nameOf(dockerfile) ? passed.flatMap((word) => valueOf(caller, word) ?? []) : [];
    return values.map((value) => traceVariables(project, value));
  });
}

function replaceReference(part: Excerpt, name: string, value: Traced): Traced {
  const reference = new RegExp(String.raw`\$(?:\{${name}\}|${name}\b)`).exec(part.text);
  if (!reference) return [part];
  return [partOf(part, 0, reference.index), ...value, partOf(part, reference.index + reference[0].length)];
}
