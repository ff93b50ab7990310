// Everything that the other modules take from outside: Preact, and Django's catalogue of words.
export { Component, h, html, render, useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "../vendor/htm/standalone.module.js";

export const page = document.getElementById("table");
export const { gettext, ngettext, pgettext } = window;
export const fill = (words, values) => window.interpolate(words, values, true);
export const classes = (...names) => names.filter(Boolean).join(" ");
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

// What makes a shape on a board a button for the keyboard.
export const asButton = (press) => ({ role: "button", tabindex: 0, onKeyDown: (key) => ["Enter", " "].includes(key.key) && press() });
