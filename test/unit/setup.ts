import fc from 'fast-check';

// Property tests are repeatable; set FC_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 66) });
