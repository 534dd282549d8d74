/** An error with a `code` that programs may branch on, as the engine's own have. */
export const refusal = (code: string | undefined, message: string, options?: ErrorOptions) =>
  Object.assign(new Error(message, options), { code });
