import type { Language } from '../../engine/language';
import { enforceSize } from '../../engine/limits';
import type { Check, Fix, RuleContext } from '../../engine/rule';
import { lineAbove, type FileEdit } from '../../engine/text';
import { isBelow, raiseGo } from './ecosystem';
import { goAtLeast, modFiles, parseModFile, workspaceOf, type ModFile } from './mod-file';
import type { GoMinimum, ModuleMinimum } from './schema';

/** The file, if it requires the rule's dependency. */
function dependent({ project, file, rule }: RuleContext): ModFile | undefined {
  const parsed = project.get(modFiles, file.path);
  const { sources } = rule.upgrade.dependency;
  return parsed?.requirements.some(({ module }) => sources.includes(module.text)) ? parsed : undefined;
}

function raise(context: RuleContext, minimum: string, edits: readonly FileEdit[]): Fix {
  return { title: `Raise to ${minimum}`, safety: 'safe', edits, validFrom: context.rule.since };
}

const goMinimum: Check<GoMinimum> = function* (context, { minimum }) {
  const file = dependent(context);
  if (!file?.go || goAtLeast(file.go.text, minimum)) return;
  const workspace = workspaceOf(context.project, context.module.root)?.file;
  const edits = [file, ...(workspace ? [workspace] : [])].flatMap((each) => raiseGo(each, minimum));
  yield { span: { start: file.go.start, end: file.go.end }, subject: 'go', fixes: [raise(context, minimum, edits)] };
};

const moduleMinimum: Check<ModuleMinimum> = function* (context, { modules, minimum, directive }) {
  const file = dependent(context);
  if (!file) return;
  // A replaced module's required version is only a name, and the go command keeps indirect ones up to date.
  const pins =
    directive === 'replace'
      ? file.replacements.filter(({ module, target, only }) => !only && module.text === target.text)
      : file.requirements.filter(
          ({ module, indirect }) => !indirect && !file.replacements.some((other) => other.module.text === module.text),
        );
  for (const { module, version } of pins) {
    if (!version || !modules.includes(module.text) || !isBelow(version.text, minimum)) continue;
    const span = { start: version.start, end: version.end };
    yield {
      span,
      subject: module.text,
      fixes: [raise(context, minimum, [{ path: file.path, ...span, text: minimum }])],
    };
  }
};

export const goMod: Language = {
  kinds: { 'go-minimum': goMinimum, 'module-minimum': moduleMinimum },
  problems(project, path) {
    enforceSize(project.text(path) ?? '', project.settings(path).limits, 'fileMegabytes');
    return project.get(modFiles, path)?.problems ?? [];
  },
  comments: (path, text) => parseModFile(path, text).comments,
  commentAbove: (_path, text, offset, comment) => lineAbove(text, offset, `// ${comment}`),
  verify({ path, before, after }) {
    const { problems } = parseModFile(path, after);
    return Promise.resolve(
      problems.length > parseModFile(path, before).problems.length ? problems[0]?.reason : undefined,
    );
  },
};
