// Drawing only what has changed. A patch leaves the rest of a view as the same objects.
import { Component, h, useRef } from "./ui.js";

/** @type {(one: Record<string, unknown>, other: Record<string, unknown>) => boolean} */
const differ = (one, other) =>
  Object.keys(one).some((name) => one[name] !== other[name]) ||
  Object.keys(other).some((name) => !(name in one));

/**
 * A component that is drawn again only when a prop is another value or object than before.
 * @template Props
 * @param {(props: Props) => unknown} draw
 */
export const memo = (draw) =>
  class extends Component {
    /** @param {Record<string, unknown>} next */
    shouldComponentUpdate(next) {
      return differ(this.props, next);
    }

    render() {
      return h(draw, this.props);
    }
  };

/**
 * One function for good, which calls the latest handler, so that it counts as an unchanged prop.
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} handler
 * @returns {(...args: Args) => Result}
 */
export function useSteady(handler) {
  const latest = useRef(handler);
  latest.current = handler;
  return useRef((/** @type {Args} */ ...args) => latest.current(...args)).current;
}
