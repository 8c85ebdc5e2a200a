// Property-based tests run from one seed, so a failure repeats.
import fc from 'fast-check';

fc.configureGlobal({ seed: 20270102 });
