#!/usr/bin/env node
import module from 'node:module';

// From Node 22, this keeps the compiled code between runs. It has to come before the bundle is loaded.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
module.createRequire(__filename)('./main.js');
