// The languages that the solutions are written in, and how their lines answer to steps.

/** @typedef {keyof typeof CODE_LANGUAGES} CodeLanguage */

export const CODE_LANGUAGES = {
  python: { name: "Python", extension: ".py" },
  cpp: { name: "C++", extension: ".cpp" },
  java: { name: "Java", extension: ".java" },
};
export const CODE_LANGUAGE_IDS = /** @type {CodeLanguage[]} */ (Object.keys(CODE_LANGUAGES));

/** The lessons and Learn store the reader's choice under one key. */
export const CODE_LANGUAGE_KEY = "solution-language";

/** @param {string | undefined} stored */
export const chooseCodeLanguage = (stored) => CODE_LANGUAGE_IDS.find((id) => id === stored) ?? "python";

/** Whether one of `names` is the step or its family: `chase` covers `chase:r1c2@0000`.
 * @param {string[]} names
 * @param {string} step */
export const covers = (names, step) =>
  names.some((name) => step === name || step.startsWith(`${name}:`) || step.startsWith(`${name}@`));
