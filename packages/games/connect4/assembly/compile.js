// Compiles assembly/ to WebAssembly and wraps it in a module, so that loading it needs no I/O.
// The build runs it. After a change here, run it in the package before the tests.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

let compiled = new Uint8Array();
const { error, stderr } = await asc.main(
  ['assembly/index.ts', '--outFile', 'search.wasm', '-O3', '--runtime', 'stub', '--noAssert'],
  { writeFile: (_name, contents) => void (compiled = Buffer.from(contents)) },
);
if (error) throw new Error(stderr.toString(), { cause: error });

// Node 20 does not inline WebAssembly calls, so all but the recursion is inlined here.
const module = binaryen.readBinary(compiled);
binaryen.setAlwaysInlineMaxSize(300);
module.optimize();

writeFileSync(
  'src/solver/search.generated.ts',
  `// Written by assembly/compile.js.\nexport const SEARCH: number[] = [${module.emitBinary().join()}];\n`,
);
