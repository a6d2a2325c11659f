import { defineKind, type RuleContext } from '../../../engine/check/kind';
import { directoryOf } from '../../../engine/text/paths';
import { isGoFile } from '../../file-types';
import { goLineFollows } from '../../go/semantics/modules';
import { imagesOf } from '../semantics/build-arguments';
import { goInImage, goMinimumSchema, hitsOnOldGo, IMAGE_TRIGGERS, type GoBuild } from '../semantics/go-installs';
import { nestedModules, useOfModule, type Certainty } from '../semantics/module-use';
import { instructionOf, operandsOf, readDockerfile, type Stage } from '../syntax/dockerfile';
import { dialectOf, scriptOf, type Command } from '../syntax/script';

export const goImageMinimum = defineKind({
  name: 'go-image-minimum',
  description:
    'Finds a stage of a Dockerfile that builds the module with too old a Go, also through `ARG`. The fix raises the tag.',
  schema: goMinimumSchema,
  // Where a caller passes the whole image, the file need not name it.
  triggers: () => [[...IMAGE_TRIGGERS, 'COPY go.mod']],
  concerns: (context, path) => dialectOf(path) === 'docker' && goLineFollows(context),
  check(context, spec) {
    const { project, file } = context;
    const dockerfile = readDockerfile(scriptOf(project, file.path).commands);
    const builds = dockerfile.stages.flatMap((stage): GoBuild[] => {
      const use = useByStage(context, stage);
      if (!use) return [];
      const text = stage.commands.map((command) => command.map((word) => word.text).join(' ')).join('\n');
      return imagesOf(project, file, dockerfile.arguments, stage.image)
        .flatMap((image) => goInImage(image, stage.image) ?? [])
        .map((install) => ({ ...install, use, text }));
    });
    return hitsOnOldGo(context, spec, builds);
  },
});

/** The build context is not written in a Dockerfile, so one in a subdirectory may be for some other code. */
function useByStage({ project, file, module }: RuleContext, { commands }: Stage): Certainty | undefined {
  const directory = directoryOf(file.path);
  if (directory !== module && nestedModules(project, module).length > 0) return undefined;
  const sources = commands.flatMap(sourcesOf).map((source) => source.replace(/^\.\//, '') || '.');
  if (sources.some((source) => /^go\.(mod\*?|\*)$/.test(source))) return 'certain';
  const hasModule = sources.includes('.') && (directory === module || !project.walk(directory).some(isGoFile));
  return hasModule ? useOfModule(project, module, commands) : undefined;
}

/** What an instruction copies or mounts from the build context. */
function sourcesOf(command: Command): string[] {
  const flags = command.map(({ text }) => text).filter((text) => text.startsWith('--'));
  if (/^(COPY|ADD)$/.test(instructionOf(command))) {
    const paths = operandsOf(command).map(({ text }) => text.replace(/["[\],]/g, ''));
    return flags.some((flag) => flag.startsWith('--from=')) ? [] : paths.filter(Boolean).slice(0, -1);
  }
  return flags
    .filter((flag) => flag.startsWith('--mount=') && !/\bfrom=|\btype=(?!bind)/.test(flag))
    .map((mount) => /\b(?:source|src)=([^,]*)/.exec(mount)?.[1] ?? '.');
}
