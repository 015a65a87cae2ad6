import { z } from 'zod';

/** Any well-formed id. Whether there is such a sport is for a `SportCatalogue` to say. */
export const sportIdSchema = z.string().regex(/^[a-z][a-z\d-]{0,39}$/);
