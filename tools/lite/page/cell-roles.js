// What a cell of a homework sheet is for, by the metadata that homework/notebook.py gives it.

/** @import { Metadata } from "./formats.d.ts" */

/** @param {Metadata} metadata */
export const isLocked = ({ editable }) => editable === false;

/** @param {Metadata} metadata */
export const isWrittenAnswer = ({ tags }) => Boolean(tags?.includes("written-answer"));

/** @param {Metadata} metadata */
export const runsAtStart = ({ tags }) => Boolean(tags?.includes("run-at-start"));

/**
 * Returns whether a cell is there to be typed in, as those for the name and the answers are.
 * @param {Metadata} metadata
 */
export const isToFillIn = (metadata) => metadata.deletable === false && !isLocked(metadata);
