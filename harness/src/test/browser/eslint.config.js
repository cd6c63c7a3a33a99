import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
          message: "Users' text must stay text: build elements with dom.js.",
        },
      ],
    },
  },
  { files: ["**/browser/*.js"], languageOptions: { globals: globals.node } },
];
