// A short way to make an HTML element.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
