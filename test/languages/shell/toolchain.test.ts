import { describe, expect, test } from 'vitest';
import { check, fix, type Files } from '../../support/memory';

/** What a raised `go` line breaks outside the Go files. */

const goMod = (go: string, release: string) =>
  `module example.com/op\n\ngo ${go}\n\nrequire sigs.k8s.io/controller-runtime ${release}\n`;
const OLD = { 'go.mod': goMod('1.20', 'v0.16.6') };
const CURRENT = { 'go.mod': goMod('1.26.0', 'v0.25.3') };
const TOOLS = { 'tools/go.mod': 'module example.com/tools\n\ngo 1.21\n' };
const BUILD = 'COPY . .\nRUN go build -o manager .\n';
const WITH_ARG = `ARG GO_VERSION=1.22\nFROM golang:\${GO_VERSION}\n${BUILD}`;
const WORKFLOW = '.github/workflows/ci.yml';
const CONTROLLER_GEN = 'sigs.k8s.io/controller-tools/cmd/controller-gen';
const to = (release: string) => ({ to: { 'controller-runtime': release } });

const workflow = (steps: string[], job = '', top = '') => ({
  [WORKFLOW]: `on: push\n${top}jobs:\n  test:\n${job}    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`,
});
const withInputs = (action: string, ...inputs: string[]) =>
  [`uses: ${action}`, 'with:', ...inputs.map((input) => `  ${input}`)].join('\n        ');
const setUp = (version: string, release = 'v6') => withInputs(`actions/setup-go@${release}`, `go-version: ${version}`);
const lint = (...inputs: string[]) => withInputs('golangci/golangci-lint-action@v8', ...inputs);
const TEST = 'run: go test ./...';

/** Each finding outside `go.mod`, with the safety of its fix. */
async function found(files: Files, options = {}) {
  const { findings, skipped } = await check(files, options);
  expect(skipped).toEqual([]);
  return findings
    .filter(({ file }) => file !== 'go.mod')
    .map(({ file, text, fixes }) => `${file} ${text} ${fixes[0]?.safety ?? 'no fix'}`);
}

describe('a bump across several releases', () => {
  const files = {
    ...OLD,
    Dockerfile: `FROM golang:1.20 AS builder\n${BUILD}`,
    'Dockerfile.arg': WITH_ARG,
    'Dockerfile.toolset': `FROM registry.access.redhat.com/ubi9/go-toolset:1.21\n${BUILD}`,
    'Dockerfile.openshift': `FROM registry.ci.openshift.org/ocp/builder:rhel-9-golang-1.22-openshift-4.17\n${BUILD}`,
    Makefile: `VERSION ?= v0.14.0\n\ngenerate:\n\tgo install ${CONTROLLER_GEN}@$(VERSION)\n`,
    ...workflow([setUp("'1.20'"), 'run: go vet ./...']),
    'msg/msg.go': 'package msg\n\nimport "fmt"\n\nfunc Fail(reason string) error { return fmt.Errorf(reason) }\n',
  };

  test('raises what is safe, and reports the rest once each', async () => {
    const { changed, findings } = await fix(files, { ...to('0.24'), bump: true });
    expect(changed).toEqual({
      'go.mod': goMod('1.26.0', 'v0.24.1'),
      Dockerfile: files.Dockerfile.replace('1.20', '1.26'),
      'Dockerfile.arg': WITH_ARG.replace('1.22', '1.26'),
      [WORKFLOW]: files[WORKFLOW].replace('1.20', '1.26'),
    });
    expect(findings.map(({ file, id }) => `${file} ${id}`)).toEqual([
      'Dockerfile.openshift controller-runtime-0.24/builder-image',
      'Dockerfile.toolset controller-runtime-0.24/builder-image',
      'Makefile controller-runtime-0.23/controller-gen',
      'msg/msg.go controller-runtime-0.21/format-not-constant',
    ]);
  });

  test.each([
    ['0.17', '1.21'],
    ['0.19', '1.22'],
    ['0.20', '1.23'],
    ['0.22', '1.24'],
    ['0.23', '1.25'],
    ['0.25', '1.26'],
  ])('to %s takes the image to Go %s', async (release, go) => {
    const { changed } = await fix(files, { ...to(release), bump: true });
    expect(changed.Dockerfile).toContain(`golang:${go} `);
  });

  test('finds nothing in a module that does not use the library, even in a broken file', async () => {
    const broken = { 'broken.go': 'package p\n\nfunc f() { fmt.Errorf(\n' };
    expect(await found({ ...files, ...broken, 'go.mod': 'module example.com/op\n\ngo 1.26.0\n' })).toEqual([]);
  });
});

test('an image that is too old today is raised without the bump, as far as the `go` line asks', async () => {
  const files = { 'go.mod': goMod('1.24.0', 'v0.20.4'), Dockerfile: `FROM golang:1.22\n${BUILD}` };
  expect((await check(files)).findings.filter(({ name }) => name === 'builder-image')).toMatchObject([
    { id: 'controller-runtime-0.20/builder-image', past: true },
    { id: 'controller-runtime-0.24/builder-image', past: false },
  ]);
  expect((await fix(files)).changed).toEqual({ Dockerfile: `FROM golang:1.24\n${BUILD}` });
});

test.each([
  [
    'replaces it',
    { 'go.mod': `${CURRENT['go.mod']}require example.com/api v0.0.0\nreplace example.com/api => ./api\n` },
  ],
  ['shares a workspace with it', { ...CURRENT, 'go.work': 'go 1.26.0\n\nuse .\nuse ./api\n' }],
])('a module that stayed behind is not broken by a root that %s', async (_, root) => {
  const api = {
    'api/go.mod': goMod('1.22.0', 'v0.19.7').replace('/op', '/api'),
    'api/Dockerfile': `FROM golang:1.23\n${BUILD}`,
    'api/a.go': 'package api\n\nimport "fmt"\n\nfunc f(s string) { fmt.Printf(s) }\n',
  };
  expect((await found({ ...root, ...api })).filter((finding) => !finding.startsWith('api/go.mod'))).toEqual([]);
});

test('a comment that ignores the reported minimum brings up no lower one', async () => {
  const ignore = '# breakwater: ignore controller-runtime-0.24/builder-image -- built elsewhere\n';
  expect(await found({ ...CURRENT, Dockerfile: `${ignore}FROM golang:1.20\n${BUILD}` })).toEqual([]);
});

test('a version that the Makefile passes is raised there', async () => {
  const Makefile = 'GO ?= 1.23.4\n\nimage:\n\tdocker build --build-arg GO_VERSION=$(GO) .\n';
  const { changed } = await fix({ ...CURRENT, Dockerfile: WITH_ARG, Makefile });
  expect(changed).toEqual({ Makefile: Makefile.replace('1.23.4', '1.26') });
});

test.each<[string, Files, string]>([
  ['a mirror', { Dockerfile: `FROM public.ecr.aws/docker/library/golang:1.22.4\n${BUILD}` }, '1.22.4 safe'],
  ['a registry in a variable', { Dockerfile: `ARG R\nFROM \${R:+$R/}golang:1.22\n${BUILD}` }, '1.22 safe'],
  ['a whole image in an ARG', { Dockerfile: `ARG B="golang:1.22"\nFROM --platform=$P $B\n${BUILD}` }, '1.22 safe'],
  ['an ARG that others use', { Dockerfile: `${WITH_ARG}LABEL go=$GO_VERSION\n` }, '1.22 review'],
  ['a base system that is gone', { Dockerfile: `FROM golang:1.22-bullseye\n${BUILD}` }, '1.22 no fix'],
  ['a digest', { Dockerfile: `FROM golang:1.22@sha256:abc\n${BUILD}` }, '1.22 no fix'],
  ['a later stage that builds', { Dockerfile: `FROM golang:1.22 AS base\nFROM base\n${BUILD}` }, '1.22 safe'],
  ['a mount', { Dockerfile: 'FROM golang:1.22\nRUN --mount=target=. CGO_ENABLED=0 go build .\n' }, '1.22 safe'],
  ['make', { Dockerfile: 'FROM golang:1.22\nCOPY ./ ./\nRUN apk add git && make build\n' }, '1.22 safe'],
  ['a subdirectory', { 'build/Dockerfile': `FROM golang:1.22\n${BUILD}` }, '1.22 safe'],
  ['a Go that cannot download', { Dockerfile: `FROM golang:1.20\nENV GOTOOLCHAIN=auto\n${BUILD}` }, '1.20 safe'],
  ['an old setup-go with such a Go', workflow([setUp('1.20.x', 'v4'), TEST]), '1.20 safe'],
  ['a local toolchain', workflow([setUp('1.22', 'v5'), TEST], '', 'env:\n  GOTOOLCHAIN: local\n'), '1.22 safe'],
  ['an action pinned by commit', workflow([setUp('1.22', 'abc123 # v6.1.0'), TEST]), '1.22 safe'],
  ["a workflow's variable", workflow([setUp('${{ env.go }}'), TEST], '', "env:\n  go: '1.22'\n"), '1.22 safe'],
  [
    'a matrix',
    workflow([setUp('${{ matrix.go }}'), TEST], "    strategy:\n      matrix:\n        go: ['1.25', '1.26']\n"),
    '1.25 no fix',
  ],
  [
    'a pull request',
    workflow([withInputs('actions/checkout@v5', 'ref: ${{ inputs.sha }}'), setUp('1.22'), TEST]),
    '1.22 safe',
  ],
  ["a job's container", workflow([TEST], '    container: golang:1.22\n'), '1.22 safe'],
  ['GitLab', { '.gitlab-ci.yml': 'image: golang:1.22\ntest:\n  script:\n    - go vet ./...\n' }, '1.22 safe'],
  [
    'CircleCI',
    {
      '.circleci/config.yml': 'jobs:\n  a:\n    docker:\n      - image: cimg/go:1.20\n    steps:\n      - run: make\n',
    },
    '1.20 safe',
  ],
  ['a version with no v', { Makefile: `V = 0.15.0\na:\n\tgo run ${CONTROLLER_GEN}@v$(V) crd\n` }, '0.15.0 review'],
  [
    "a helper's arguments",
    { Makefile: `P := ${CONTROLLER_GEN}\nV := v0.15.0\na:\n\t$(GO_INSTALL) $(P) controller-gen $(V)\n` },
    '0.15.0 review',
  ],
  ['a default in a script', { 'a.sh': `V=\${V:-v0.15.0}\ngo install "${CONTROLLER_GEN}@$V"\n` }, '0.15.0 review'],
  ['the action of golangci-lint', workflow([lint('version: v1.64')]), '1.64 no fix'],
  [
    'the installer of golangci-lint',
    { 'a.sh': 'curl -sSfL https://golangci-lint.run/install.sh | sh -s -- -b bin v2.8.0\n' },
    '2.8.0 review',
  ],
  ['the image of golangci-lint', { 'a.sh': 'docker run golangci/golangci-lint:v2.8-alpine\n' }, '2.8 review'],
])('after the bump, %s is still reported', async (_, files, expected) => {
  expect(await found({ ...CURRENT, ...files })).toEqual([`${Object.keys(files)[0]} ${expected}`]);
});

test.each<[string, Files]>([
  ['an image that downloads Go', { Dockerfile: `FROM golang:1.22\nENV GOTOOLCHAIN=auto\n${BUILD}` }],
  [
    'a Makefile that names the toolchain',
    { Dockerfile: 'FROM golang:1.22\nCOPY . .\nRUN make\n', Makefile: 'export GOTOOLCHAIN = go1.26.1\n' },
  ],
  ['an image with no minor version', { Dockerfile: `FROM golang:1\n${BUILD}` }],
  ["another module's go.mod", { ...TOOLS, Dockerfile: 'FROM golang:1.22\nCOPY tools/go.mod .\nRUN go build .\n' }],
  ['a stage in another module', { ...TOOLS, Dockerfile: `FROM golang:1.22\nWORKDIR /src/tools\n${BUILD}` }],
  ["another module's Dockerfile", { ...TOOLS, 'tools/Dockerfile': `FROM golang:1.22\nCOPY go.mod .\n${BUILD}` }],
  ['a context that may be another module', { ...TOOLS, 'hack/Dockerfile': 'FROM golang:1.22\nCOPY go.mod .\n' }],
  ['a loose program', { 'echo/Dockerfile': `FROM golang:1.22\n${BUILD}`, 'echo/main.go': 'package main\n' }],
  ['a clone', { Dockerfile: 'FROM golang:1.22\nCOPY . .\nRUN git clone a && cd a && go build .\n' }],
  ["another stage's go.mod", { Dockerfile: 'FROM golang:1.22\nCOPY --from=source go.mod .\n' }],
  [
    'an ARG that the Makefile works out',
    { Dockerfile: WITH_ARG, Makefile: 'a:\n\tdocker build --build-arg GO_VERSION=$(shell go env GOVERSION) .\n' },
  ],
  [
    'the fallback of an ARG that is passed',
    { Dockerfile: `ARG GO\nFROM golang:\${GO:-1.22}\n${BUILD}`, 'a.sh': 'docker build --build-arg GO="$1" .\n' },
  ],
  [
    'an ARG that a workflow passes',
    { Dockerfile: WITH_ARG, ...workflow([withInputs('docker/build-push-action@v6', 'build-args: GO_VERSION=1.26')]) },
  ],
  [
    'an ARG for another Dockerfile',
    { Dockerfile: WITH_ARG, Makefile: 'a:\n\tdocker build -f tools/Dockerfile --build-arg GO_VERSION=1.22 tools\n' },
  ],
  ['a setup-go that downloads Go', workflow([setUp('1.22', 'v5'), TEST])],
  ['a job that downloads Go', workflow([setUp('1.22'), 'run: GOTOOLCHAIN=auto go test ./...'])],
  ['a range', workflow([setUp('^1.22'), TEST])],
  ['a Go that is replaced', workflow([setUp('1.22'), 'run: go install a.example/b@v1', setUp('stable'), TEST])],
  ['a step in another module', { ...TOOLS, ...workflow([setUp('1.22'), `${TEST}\n        working-directory: tools`]) }],
  ['another repository', workflow([withInputs('actions/checkout@v5', 'repository: a/b'), setUp('1.22'), TEST])],
  ['an old release', workflow([withInputs('actions/checkout@v5', 'ref: v1.0.0'), setUp('1.22'), TEST])],
  ['a manifest', { 'pod.yaml': 'kind: Pod\nspec:\n  image: golang:1.22\n  script: go build .\n' }],
  ['a tool with its own Go', { 'a.sh': `GOTOOLCHAIN=go1.22.0 go install ${CONTROLLER_GEN}@v0.15.0\n` }],
  ['a tool in a stage of its own', { Dockerfile: `FROM golang:1.22\nRUN go install ${CONTROLLER_GEN}@v0.15.0\n` }],
  ['a tool in a comment', { Makefile: `# go install ${CONTROLLER_GEN}@v0.15.0\n` }],
  ['a variable that is set again', { 'a.sh': `V=v0.15.0\nV=v0.20.1\ngo install ${CONTROLLER_GEN}@$V\n` }],
  ['a linter that is built from source', workflow([lint('version: v2.4.0', 'install-mode: goinstall')])],
  ['a linter with its own target', { ...workflow([lint('version: v2.4.0')]), '.golangci.yml': "run:\n  go: '1.25'\n" }],
  ['test data', { 'testdata/a.go': 'package a\n\nimport "fmt"\n\nfunc f(s string) { fmt.Printf(s) }\n' }],
])('%s is not reported', async (_, files) => {
  expect(await found({ ...CURRENT, ...files })).toEqual([]);
  expect(await found({ ...OLD, ...files }, to('0.25'))).toEqual([]);
});

test.each<[string, Files, string]>([
  ["somebody's own image", { Dockerfile: `FROM images.example/golang:1.22\n${BUILD}` }, '1.22 review'],
  ['a target that may not run Go', workflow([setUp('1.22'), 'run: make release']), '1.22 safe'],
])('%s is reported only before the bump', async (_, files, expected) => {
  expect(await found({ ...OLD, ...files }, to('0.25'))).toEqual([`${Object.keys(files)[0]} ${expected}`]);
  expect(await found({ ...CURRENT, ...files })).toEqual([]);
});
