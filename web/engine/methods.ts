// The names, parameters and answers of the engine's methods, read off the generated protocol, so that a call infers
// both types from the method's name.

import type { EngineMethods, None, RunMethods, rpc } from "./protocol.ts";

type Methods = EngineMethods & RunMethods;

export type EngineMethod = keyof EngineMethods;
export type RunMethod = keyof RunMethods;
export type Method = keyof Methods;

/** What may be sent for a Go type. Go reads a missing field as zero, so every field is optional. */
export type Sent<T> = T extends readonly (infer Item)[]
  ? readonly (Sent<Item> | (null extends Item ? undefined : never))[]
  : T extends object
    ? { [Key in keyof T]?: Sent<T[Key]> }
    : T;

export type Params<M extends Method> = Sent<Methods[M]["params"]>;
export type Answer<M extends Method> = Methods[M]["answer"];

type Answering<T> = { [M in Method]: Answer<M> extends T ? M : never }[Method];

/** The methods that may answer with a file. */
export type FileMethod = Answering<None> | "export" | "dataText";
/** The methods that make a run. */
export type OpeningMethod = Answering<rpc.RunInfo> & EngineMethod;
/** The methods that may change a run, and answer with its new summary. */
export type AlteringMethod = Answering<rpc.RunInfo> & RunMethod;
