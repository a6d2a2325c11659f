import { breakwater } from '../../support/command';
import { LIBRARY } from '../../languages/go/samples';

/** A `go.mod` with these requirements, each a path and a version, and any further lines. */
export const modFile = (name: string, requirements: string[], ...rest: string[]) =>
  [`module ${name}\n`, 'go 1.22.0\n', 'require (', ...requirements.map((line) => `\t${line}`), ')', ...rest, ''].join(
    '\n',
  );

export const library = (version: string) => `${LIBRARY} ${version}`;

export const importing = (...paths: string[]) =>
  `package main\n\nimport (\n${paths.map((path) => `\t_ "${path}"\n`).join('')})\n`;

/** Runs the command in a folder, with the folder `.cache` in it as the module cache. */
export const run = (folder: string, args: string) =>
  breakwater(folder, args, { env: { GOMODCACHE: `${folder}/.cache` } });

interface Result {
  findings: { rule: string; file: string; line: number; message: string }[];
  unchecked: { kind: string; subject: string; file: string; line: number; reason: string }[];
}

export const checked = (folder: string, args = '') =>
  JSON.parse(run(folder, `check --format json ${args}`).stdout) as Result;
