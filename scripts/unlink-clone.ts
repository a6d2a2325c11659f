import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// For `npm install --global git+…`, npm prepares a temporary clone with a second global install, which links the clone
// into the prefix. The package would be unpacked through that link and deleted with the clone, leaving a dead command.

const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_global_prefix, npm_package_name } = process.env;

if (_PACOTE_NO_PREPARE_ && npm_config_global === 'true' && npm_config_global_prefix && npm_package_name) {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(npm_config_global_prefix, modules, npm_package_name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
