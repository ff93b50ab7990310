// ESLint only holds new scripts to the oldest browsers, which package.json names. Biome lints.
import features from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import syntax from "eslint-plugin-escompat";

export default [
  syntax.configs["flat/recommended"],
  {
    languageOptions: { parser, parserOptions: { project: "build/tsconfig.json" } },
    plugins: { features },
    rules: { "features/tscompat": "error" },
  },
];
