// Holds the hand-written public types against the generated ones. If Go renames a field that the public API promises,
// or changes its type, this file stops compiling, and the error names the field.

import type { lab, rpc } from "./protocol.ts";
import type {
  Decoded,
  Prediction,
  Progress,
  Reestimated,
  RunInfo,
  Scores,
  Settings,
  Trace,
  Training,
  WeightName,
  Weights,
} from "./public.ts";

/** The fields of `Public`, at any depth, that `Go` lacks or holds something else in. */
export type Drift<Public, Go> = {
  [Key in keyof Public]-?: Key extends keyof Go
    ? undefined extends Exclude<Go[Key], Public[Key]>
      ? Key
      : ValueDrift<NonNullable<Public[Key]>, NonNullable<Go[Key]>, Key>
    : Key;
}[keyof Public];

/** Go may call a string what the public type lists the values of. */
type ValueDrift<Public, Go, Key> = [Public, Go] extends [(infer PublicItem)[], (infer GoItem)[]]
  ? ValueDrift<PublicItem, GoItem, Key>
  : [Public, Go] extends [object, object]
    ? Drift<Public, Go>
    : [Public] extends [Go]
      ? never
      : Key;

export type NoDrift<Fields extends never> = Fields;

/** Only a step's summary leaves `delta` out. */
type FullTrace = lab.Trace & Required<Pick<lab.Trace, "delta">>;

export type Checked = [
  NoDrift<Drift<Settings, lab.Options>>,
  NoDrift<Drift<RunInfo, rpc.RunInfo>>,
  NoDrift<Drift<Trace, FullTrace>>,
  NoDrift<Drift<Weights, lab.Weights>>,
  NoDrift<Drift<WeightName, lab.WeightName>>,
  NoDrift<Drift<Scores, lab.Scores>>,
  NoDrift<Drift<Training, lab.Training>>,
  NoDrift<Drift<Prediction, lab.Prediction>>,
  NoDrift<Drift<Progress, lab.Progress>>,
  NoDrift<Drift<Decoded, rpc.DecodedLine>>,
  NoDrift<Drift<Omit<Reestimated, "tables">, rpc.EmResult>>,
];
