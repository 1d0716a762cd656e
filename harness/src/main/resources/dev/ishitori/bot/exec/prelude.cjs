// Runs before a JavaScript program: its draws follow the seed, its pauses take next to no time, and
// it has the usual ways of asking for a line, which Node lacks.
"use strict";
const fs = require("fs");
const promised = require("timers/promises");

let state = BigInt(process.env.ISHITORI_SEED);
// SplitMix64 (Steele, Lea and Flood, 2014).
Math.random = () => {
  let z = (state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n));
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return Number((z ^ (z >> 31n)) >> 11n) / 2 ** 53;
};

// Pauses keep their order. From five seconds on, a timer is a limit on the player's time.
const shortened = (millis) => (millis < 5000 ? millis / 250 : millis);
for (const name of ["setTimeout", "setInterval"]) {
  const real = globalThis[name];
  globalThis[name] = (action, millis, ...rest) => real(action, shortened(millis), ...rest);
}
const { setTimeout: pause } = promised;
promised.setTimeout = (millis, ...rest) => pause(shortened(millis), ...rest);
setTimeout[Symbol.for("nodejs.util.promisify.custom")] = promised.setTimeout;
Atomics.wait = () => "timed-out";

function ask(question = "", otherwise = "") {
  fs.writeSync(1, String(question));
  // Standard input stops blocking once Node has touched it, so the terminal is opened anew.
  const keys = fs.openSync("/dev/stdin", "r");
  const line = Buffer.alloc(4096);
  const length = fs.readSync(keys, line);
  fs.closeSync(keys);
  return line.toString("utf8", 0, length).replace(/\n$/, "") || otherwise;
}

globalThis.prompt = ask;
globalThis.alert = (text) => console.log(text);
globalThis.confirm = (question) => !/^n/i.test(ask(question));

function askNumber(question, parse) {
  const number = parse(ask(question));
  return Number.isNaN(number) ? askNumber("Input valid number, please.\n", parse) : number;
}

// What the packages of these names give, for a submission that comes without them.
exports["prompt-sync"] = () => (question, value) =>
  ask(question, typeof value === "string" ? value : "");
exports["readline-sync"] = {
  question: (question) => ask(question).trim(),
  prompt: () => ask("> ").trim(),
  questionInt: (question) => askNumber(question, (text) => parseInt(text, 10)),
  questionFloat: (question) => askNumber(question, parseFloat),
  keyIn: (question) => ask(question),
  keyInPause: (question) => void ask(question),
  keyInYN: (question) => /^y/i.test(ask(question)),
  keyInYNStrict: (question) => /^y/i.test(ask(question)),
};
