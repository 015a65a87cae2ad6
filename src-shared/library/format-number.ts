/** The format that this version stores, in the database and in files. See `formats/upgrade.ts`. */
export const FORMAT = 2;
