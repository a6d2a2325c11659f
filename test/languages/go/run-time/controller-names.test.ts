import { expect, test } from 'vitest';
import { marksChecker, type Program } from './marks';

const expectMarks = marksChecker(/duplicate/, 'v0.18.7', { upgrades: ['controller-runtime-0.19'] });

const CERTAIN = '// expect: duplicate-controller-name';
const POSSIBLE = '// expect: duplicate-controller-name?';

const build = (calls = 'For(&corev1.Pod{})') => `ctrl.NewControllerManagedBy(mgr).${calls}.Complete(r)`;
const reconciler = (name: string, mark = '', guard = '') => `type ${name} struct{}
func (r *${name}) Setup(mgr ctrl.Manager) error {
  ${guard}
  return ${build()} ${mark}
}`;
const [EVICT, COUNT] = ['(&lib.Evictor{}).Setup(mgr)', '(&lib.PodCountReconciler{}).Setup(mgr)'];
const main = (...lines: string[]) => `func main() {\n${lines.join('\n')}\n}`;
/** Two reconcilers of pods in a package, the mark on the second, and the body of `main`. */
const operator = (mark: string, ...lines: string[]) => ({
  'lib/a.go': reconciler('Evictor'),
  'lib/b.go': reconciler('PodCountReconciler', mark),
  'main.go': main(...lines),
});

test.each<[string, Program]>([
  ['one after the other', operator(CERTAIN, `if err := ${EVICT}; err != nil { return }`, COUNT)],
  ['the second behind a flag', operator(CERTAIN, EVICT, `if counts { ${COUNT} }`)],
  ['the first behind a flag', operator(CERTAIN, `if evicts { ${EVICT} }`, COUNT)],
  ['each behind a flag', operator(POSSIBLE, `if evicts { ${EVICT} }`, `if counts { ${COUNT} }`)],
  [
    'in the cases of a loop',
    operator(POSSIBLE, `for _, n := range names { switch n { case "a": ${EVICT}; case "b": ${COUNT} } }`),
  ],
  [
    'through an interface',
    operator(
      POSSIBLE,
      'for _, r := range []foreign.Setter{&lib.Evictor{}, &lib.PodCountReconciler{}} { r.Setup(mgr) }',
    ),
  ],
  [
    'with guards of their own',
    {
      ...operator('', EVICT, COUNT),
      'lib/a.go': reconciler('Evictor', '', 'if !enabled() { return nil }'),
      'lib/b.go': reconciler('PodCountReconciler', POSSIBLE, 'if enabled() { return nil }'),
    },
  ],
  [
    'from a list of functions',
    {
      'lib/a.go': `func Setup(mgr ctrl.Manager) error { return ${build()} }`,
      'other/a.go': `func Setup(mgr ctrl.Manager) error { return ${build()} } ${CERTAIN}`,
      'main.go': main('for _, setup := range []func(ctrl.Manager) error{lib.Setup, other.Setup} { setup(mgr) }'),
    },
  ],
  [
    'named by a constant of another package',
    {
      'lib/a.go': 'const prefix = "pod"\nconst Name = prefix + "-controller"',
      'main.go': main(
        'controller.New("pod-controller", mgr, controller.Options{})',
        `${build('Named(lib.Name)')} ${CERTAIN}`,
      ),
    },
  ],
  ['of one kind in two groups', main(build(), `${build('For(&foreign.Pod{})')} ${CERTAIN}`)],
  ['by a helper that is called twice', `func add(r any) { ${build()} } ${CERTAIN}\n${main('add(a)', 'add(b)')}`],
  ['in a loop', main(`for _, mgr := range managers { ${build()} } ${POSSIBLE}`)],
  [
    'with options from a dependency',
    main(build(), `${build('For(&corev1.Pod{}).WithOptions(foreign.Options())')} ${POSSIBLE}`),
  ],
  [
    'although a test skips the check',
    { ...operator(CERTAIN, EVICT, COUNT), 'main_test.go': 'var c = config.Controller{SkipNameValidation: &yes}' },
  ],
])('namesakes that are built %s are reported', async (_, program) => void (await expectMarks(program)));

test.each<[string, Program]>([
  ['in the two arms of an if', operator('', `if evicts { ${EVICT} } else { ${COUNT} }`)],
  ['in two cases', operator('', `switch mode { case "a": ${EVICT}; default: ${COUNT} }`)],
  ['on either side of a return', operator('', `if evicts { ${EVICT}; return }`, COUNT)],
  ['under opposite conditions', operator('', `if evicts { ${EVICT} }`, `if !evicts { ${COUNT} }`)],
  ['in two modes', operator('', `if mode == "a" { ${EVICT} }`, `if mode == "b" { ${COUNT} }`)],
  ['by two programs', { ...operator('', EVICT), 'cmd/count/main.go': main(COUNT) }],
  ['by a program and a test', { ...operator('', EVICT), 'main_test.go': `func TestCount() { ${COUNT}; ${build()} }` }],
  [
    'by two subcommands',
    {
      ...operator(''),
      'main.go': `func evict() { mgr, _ := ctrl.NewManager(nil, o); ${EVICT} }
        func count() { mgr, _ := ctrl.NewManager(nil, o); ${COUNT} }
        ${main('foreign.Run(evict, count)')}`,
    },
  ],
  [
    'by a manager that skips the check',
    operator(
      '',
      'ctrl.NewManager(nil, ctrl.Options{Controller: config.Controller{SkipNameValidation: &yes}})',
      EVICT,
      COUNT,
    ),
  ],
  ['with a name for one', main(build(), build('For(&corev1.Pod{}).Named("count")'))],
  [
    'with a name from each caller',
    `func add(name string) { ${build('Named(name)')} }\n${main('add("a")', 'add("b")')}`,
  ],
  ['with a name from a flag', main('name := flag.String("name", "pod", "")', build(), build('Named(*name)'))],
  ['for unstructured objects', main(...Array(2).fill(build('For(&unstructured.Unstructured{})')))],
])('controllers that are built %s are no duplicates', async (_, program) => void (await expectMarks(program)));

test('each namesake gets a name of its own', async () => {
  const fixed = await expectMarks(operator(CERTAIN, EVICT, COUNT, `${build()} ${CERTAIN}`, `${build()} ${CERTAIN}`));
  expect(
    Object.values(fixed)
      .join()
      .match(/(?<=Named\(")\w+/g),
  ).toEqual(['pod_count', 'pod_3', 'pod_4']);
});

test("a name that Crossplane makes from a type's is extended", async () => {
  const kind = 'type Token struct{}\nvar Kind = reflect.TypeOf(Token{}).Name()';
  const named = (owner: string) => build(`Named(managed.ControllerName(${owner}.Kind))`);
  const fixed = await expectMarks({
    'lib/a.go': kind,
    'other/a.go': kind,
    'main.go': main(named('lib'), `${named('other')} ${CERTAIN}`),
  });
  expect(fixed['main.go']).toContain('Named(managed.ControllerName(other.Kind) + "_2")');
});

test('past the upgrade, only the certain clash stays reported', async () => {
  const expectPast = marksChecker(/duplicate/, 'v0.24.1');
  await expectPast(operator(CERTAIN, EVICT, COUNT));
  await expectPast(operator('', `if evicts { ${EVICT} }`, `if counts { ${COUNT} }`));
});
