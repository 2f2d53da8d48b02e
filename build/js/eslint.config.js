import js from "@eslint/js";

export default [js.configs.recommended, { rules: { "no-undef": "off" } }]; // tsc knows a browser's globals
