/** How often to repeat something: `long` times in `npm test -- --soak`, else `short`. */
export const rounds = (short, long) => (process.env.SOAK ? long : short);
