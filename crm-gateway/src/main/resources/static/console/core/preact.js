// Preact and htm, which the gateway serves from their jar.
export {
  html,
  render,
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "/console/vendor/preact.js";
