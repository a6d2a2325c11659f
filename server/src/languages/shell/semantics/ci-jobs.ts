import type { Project } from '../../../engine/queries/project';
import { countStartingBy, sortSpans, type SourceFile, type Span } from '../../../engine/text/spans';
import { streamOf } from '../../yaml/syntax/document';
import { childrenOf, descendants, itemsAt, literalAt, valueAt, type Node } from '../../yaml/syntax/nodes';
import { scriptOf, type Command } from '../syntax/script';
import { mayBeOtherModule } from './module-use';
import { excerptOf, trace, type Traced } from './traced-text';

/** The jobs of GitHub Actions, GitLab CI and CircleCI. */

/** A value in a job, with its variables filled in. There is one for each entry of a matrix. */
export interface Setting extends Span {
  readonly values: readonly Traced[];
}

export interface Step {
  /** The action that it runs, with the rest of its line, where a comment may say which release a commit is. */
  readonly uses: string;
  /** False if it may run in another module. */
  readonly isInModule: boolean;
  readonly commands: readonly Command[];
  input(name: string): Setting | undefined;
}

export interface Job {
  /** Its own text and that of the file's variables, to search for an environment variable. */
  readonly text: string;
  readonly image: Setting | undefined;
  readonly steps: readonly Step[];
}

const GITLAB = /\.gitlab-ci\.ya?ml$/;

export function isCiFile(path: string): boolean {
  return GITLAB.test(path) || /\/\.(github\/workflows|circleci)\/[^/]+\.ya?ml$/.test(path);
}

export function jobsOf(project: Project, file: SourceFile, module: string): Job[] {
  const root = isCiFile(file.path) ? project.get(streamOf, file.path).documents.at(-1)?.tree.root : undefined;
  const jobs = GITLAB.test(file.path) ? root : valueAt(root, 'jobs');
  const reader = new JobReader(project, file, module, root);
  return (jobs ? childrenOf(jobs) : []).map((job) => reader.job(job));
}

class JobReader {
  private readonly commands: readonly (Span & { readonly command: Command })[];

  constructor(
    private readonly project: Project,
    private readonly file: SourceFile,
    private readonly module: string,
    private readonly root: Node | undefined,
  ) {
    const { commands } = scriptOf(project, file.path);
    this.commands = sortSpans(commands.flatMap((command) => command.slice(-1).map((last) => ({ ...last, command }))));
  }

  job(job: Node): Job {
    const { root } = this;
    const written = itemsAt(job, 'steps');
    const steps = written.length > 0 ? written : valueAt(job, 'script') ? [job] : [];
    // A job that extends another may get its image from there.
    const inherited = valueAt(job, 'extends')
      ? undefined
      : (valueAt(root, 'default', 'image') ?? valueAt(root, 'image'));
    const holder = valueAt(job, 'container') ?? itemsAt(job, 'docker')[0] ?? valueAt(job, 'image') ?? inherited;
    const image = valueAt(holder, 'image') ?? valueAt(holder, 'name') ?? holder;
    const checkouts = steps.filter((step) => literalAt(step, 'uses')?.startsWith('actions/checkout@'));
    // A fixed `ref` is often an old release, for a test of the upgrade from it.
    const hasOtherCode = checkouts.some(
      (step) => valueAt(step, 'with', 'repository') ?? literalAt(step, 'with', 'ref'),
    );
    return {
      text: [job, variablesOf(root)].map((node) => this.source(node)).join('\n'),
      image: this.setting(image, [job, root]),
      steps: steps.map((step) => this.step(step, job, hasOtherCode)),
    };
  }

  private step(step: Node, job: Node, hasOtherCode: boolean): Step {
    const directory =
      valueAt(step, 'working-directory') ??
      valueAt(step, 'with', 'working-directory') ??
      [job, this.root].map((scope) => valueAt(scope, 'defaults', 'run', 'working-directory')).find(Boolean);
    const scripts = ['run', 'before_script', 'script'].flatMap((key) => valueAt(step, key) ?? []);
    const uses = valueAt(step, 'uses');
    const isElsewhere = directory && mayBeOtherModule(this.project, this.module, excerptOf(this.file, directory).text);
    return {
      uses: uses ? (/.*/.exec(this.file.text.slice(uses.start))?.[0] ?? '') : '',
      isInModule: !hasOtherCode && !isElsewhere,
      commands: scripts.flatMap((script) => this.commandsIn(script)),
      input: (name) => this.setting(valueAt(step, 'with', name), [step, job, this.root]),
    };
  }

  private commandsIn({ start, end }: Span): Command[] {
    const [from, to] = [countStartingBy(this.commands, start - 1), countStartingBy(this.commands, end - 1)];
    return this.commands.slice(from, to).map(({ command }) => command);
  }

  /** `scopes` are the step, job and file whose variables it sees, innermost first. */
  private setting(node: Node | undefined, scopes: readonly (Node | undefined)[]): Setting | undefined {
    if (node?.type !== 'scalar') return undefined;
    const axis = /\bmatrix\.([\w-]+)/.exec(this.source(node))?.[1] ?? '';
    const entries = scopes.flatMap((scope) => valueAt(scope, 'strategy', 'matrix', axis) ?? []).flatMap(descendants);
    const valueWith = (entry: Node | undefined): Traced =>
      trace(excerptOf(this.file, node), (name) => {
        const value =
          name === `matrix.${axis}` ? entry : scopes.map((scope) => valueAt(variablesOf(scope), name)).find(Boolean);
        return value?.type === 'scalar' ? excerptOf(this.file, value) : undefined;
      });
    const choices = entries.filter(({ type }) => type === 'scalar');
    return { start: node.start, end: node.end, values: (choices.length > 0 ? choices : [undefined]).map(valueWith) };
  }

  private source(node: Node | undefined): string {
    return node ? this.file.text.slice(node.start, node.end) : '';
  }
}

function variablesOf(scope: Node | undefined): Node | undefined {
  return valueAt(scope, 'env') ?? valueAt(scope, 'variables');
}
