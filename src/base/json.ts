export type Json = string | number | boolean | null | readonly Json[] | JsonObject;

/** Undefined fields are left out when it is written. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}
