// The checks that need every source file at once, which ESLint cannot make.
import { findRings } from './rings';
import { readSourceFiles } from './source-files';
import { findRepeatedTypeNames } from './type-names';

const files = readSourceFiles(['src-shared', 'src-renderer', 'src-main']);
const faults = [...findRings(files), ...findRepeatedTypeNames(files)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
