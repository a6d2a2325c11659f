import { loadFixtures, type Fixture } from '../../support/fixtures';
import type { Files } from '../../support/memory';

/** What a fixture's `case.yaml` may say under `real`. */
interface Claims {
  /** False if it imports a module that this suite does not fetch. */
  compiles?: boolean;
  /** False if the input is broken on its own version. */
  compilesBefore?: boolean;
  /** False if some of its breaks have no fix. */
  compilesAfter?: boolean;
  /** Where its errors then are, as `file:line`, if that is not where the findings are. */
  errors?: string[];
  /** Build tags that choose other files. */
  tags?: string;
  /** The functions that behave differently afterwards, because of a finding that has no safe fix. */
  changes?: string[];
}

/** A fixture's files at one stage. */
export interface Sample {
  name: string;
  files: Files;
  fixture: Fixture;
}

export const LIBRARY = 'sigs.k8s.io/controller-runtime';

export const goFixtures = () => loadFixtures().filter(({ upgrade }) => upgrade.startsWith('controller-runtime-'));
export const idOf = ({ upgrade, name }: Fixture) => `${upgrade}/${name}`;
export const claimsOf = (fixture: Fixture) => (fixture.real ?? {}) as Claims;
export const hasSource = (fixture: Fixture) =>
  claimsOf(fixture).compiles !== false && Object.keys(fixture.input).some((name) => name.endsWith('.go'));
export const releaseOf = ({ files }: Sample) => /controller-runtime (v\S+)/.exec(files['go.mod']!)![1]!;

export function sampleOf(fixture: Fixture, stage: string, files: Files): Sample {
  return { name: `${idOf(fixture)}/${stage}`, files, fixture };
}

/** One module holds all the samples of a release, so that the library is read once. */
export function moduleOf(release: string, samples: Sample[]): Files {
  const [go] = samples.map(({ files }) => /^go (\S+)/m.exec(files['go.mod']!)![1]!).sort();
  const sources = samples.flatMap(({ name, files, fixture }) =>
    Object.entries(files)
      .filter(([file]) => file.endsWith('.go'))
      .map(([file, text]): [string, string] => [
        `${name}/${file}`,
        text.replaceAll(`"example.com/${fixture.name}`, `"example.com/${name}`),
      ]),
  );
  return { ...Object.fromEntries(sources), 'go.mod': `module example.com\ngo ${go}\nrequire ${LIBRARY} ${release}\n` };
}
