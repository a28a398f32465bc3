import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The page joins its scripts into one, so they share their top-level names.
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off", // tsc checks that, across the files
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "A learner's text must stay text." })),
      ],
    },
  },
];
