// What the build has told this page, and which file the page was opened for.

/** @type {import("./formats.d.ts").Config} */
export const CONFIG = JSON.parse(document.querySelector("#course-config")?.textContent ?? "");
export const LAB = new URL("..", import.meta.url);
export const OPENED = new URLSearchParams(location.search).get("path") ?? "";
