import fc from 'fast-check'

/** `PROPERTY_SEED=7 npm test` tries other cases. A failure prints its seed, to pass in again. */
const given = process.env.PROPERTY_SEED || '2048'
if (!/^-?\d+$/.test(given))
  throw new Error(`PROPERTY_SEED must be a whole number, but is ${given}.`)

fc.configureGlobal({ seed: Number(given) })
