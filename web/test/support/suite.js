// A file's widest cases stay beside its other tests, but run in `./build.sh test-slow`, which sets STRUCTLAB_SUITE.
import { test as define } from "node:test";

const slow = process.env.STRUCTLAB_SUITE === "slow";
const leaveOut = () => undefined;

/** Defines a test of `./build.sh test`. */
export const test = slow ? leaveOut : define;

/** Defines a test of `./build.sh test-slow`. */
export const slowTest = slow ? define : leaveOut;

/** For the cases of a matrix: the representative one is quick, and the rest are slow. */
export const slowUnless = (representative) => (representative ? test : slowTest);
