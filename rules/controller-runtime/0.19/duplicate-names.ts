import * as go from '../../../server/src/languages/go/api';
import { clashOf } from '../shared/controllers/clashes';
import { CONTROLLER_TRIGGERS, controllersAround, controllersIn, type Controller } from '../shared/controllers/sites';

export default go.defineRule({
  stillCompiles: true,
  triggers: () => CONTROLLER_TRIGGERS,
  *check({ file, module }) {
    for (const controller of controllersIn(file)) {
      const { name, key: at } = controller;
      const clash = clashOf(controller, controllersAround(file).get(name));
      if (!clash) continue;
      const isSilent = !clash.isCertain;
      const outcome = `Since controller-runtime 0.19, the second ${isSilent ? 'fails if one process builds both' : 'fails'}.`;
      if (clash.first.key.id === at.id) {
        const message = `This code is run for more than one controller, and names each \`${name}\`. ${outcome}`;
        yield { at, message, isSilent, noFix: 'Let each caller pass a name of its own.' };
      } else {
        const message = `A controller in \`${clash.first.key.file.path.slice(module.length + 1)}\` is also named \`${name}\`. ${outcome}`;
        yield { at, message, isSilent, fix: rename(controller) };
      }
    }
  },
});

function rename(controller: Controller): go.Fix {
  const { name, nameArgument, key } = controller;
  const newName = newNameOf(controller);
  const edits = new go.Edits();
  if (!nameArgument) edits.extendChain(key.call ?? key, [`Named("${newName}")`]);
  else if (go.literalString(nameArgument) !== undefined) edits.replace(nameArgument, `"${newName}"`);
  else {
    // gofmt leaves out the spaces around an operator in one of several arguments.
    const plus = nameArgument.parent?.children.length === 1 ? ' + ' : '+';
    edits.insert(key.file, nameArgument.end, `${plus}"${newName.slice(name.length)}"`);
  }
  const risk = 'its metrics and log lines will carry that name';
  return { title: `Name the controller \`${newName}\``, risk, edits, validFrom: 'any' };
}

/** Namesakes are renamed in one pass, so a name that another would choose too gets its position among them. */
function newNameOf(controller: Controller): string {
  const controllers = controllersAround(controller.key.file);
  const namesakes = controllers.get(controller.name);
  const name = nameAfterReconciler(controller);
  const isUnique =
    !controllers.has(name) && namesakes.filter((each) => nameAfterReconciler(each) === name).length === 1;
  const position = namesakes.findIndex(({ key }) => key.id === controller.key.id) + 1;
  return isUnique ? name : go.unusedName(`${name}_${position}`, (each) => controllers.has(each));
}

/** `service_status` for a `ServiceStatusReconciler` of services. The library asks for underscores in a name. */
function nameAfterReconciler({ name, reconciler }: Controller): string {
  const type = go.typeOf(reconciler);
  const written = type?.isConcrete ? type.name : reconciler?.type === 'identifier' ? reconciler.text : '';
  const words = written.replace(/reconciler|controller/gi, '').replace(/(?<=[a-z\d])(?=[A-Z])/g, '_');
  const suffix = words
    .toLowerCase()
    .replace(name, '')
    .replace(/^_+|_+$/g, '');
  return suffix.length > 1 ? `${name}_${suffix}` : name;
}
