import uPlot from "/console/vendor/uplot.js";
import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { wallClock, ZONE } from "../core/times.js";

const HEIGHT = 132;
const AXIS = { stroke: "#667085", font: "11px Helvetica, Arial, sans-serif", ticks: { show: false } };
const HOUR_S = 3600;
/** Ticks are placed in UTC, and these steps fall on round times in Hong Kong too. */
const TICK_STEPS_S = [600, 900, 1800, 4 * HOUR_S, 8 * HOUR_S, 24 * HOUR_S, 48 * HOUR_S];

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {string} colour
 * @property {(number | null)[]} values
 * @property {boolean} [bars]
 *
 * @typedef {{ top?: number, logTicks?: number[] }} Scale with ticks, it is logarithmic and starts at 1
 */

/**
 * A chart over time. Pointing at it shows that moment's figures.
 * @param {{ title: string, headline: string, times: string[], series: Series[], format: (value: number) => string, scale?: Scale }} props
 */
export function Chart({ title, headline, times, series, format, scale = {} }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const plot = useRef(/** @type {uPlot | null} */ (null));
  const [pointed, setPointed] = useState(/** @type {number | null} */ (null));

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (holder.current);
    const chart = new uPlot(options(element.clientWidth, series, format, scale, setPointed), [[]], element);
    const resizing = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizing.observe(element);
    plot.current = chart;
    return () => {
      resizing.disconnect();
      chart.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    plot.current?.setData([times.map((moment) => Date.parse(moment) / 1000), ...series.map(({ values }) => values)]);
  }, [times, series]);

  const moment = pointed === null ? undefined : times[pointed];
  return html`
    <figure class="chart">
      <figcaption>
        <span>${title}</span><strong>${headline}</strong>
        <small>
          ${series.map(({ label, colour, values }) => {
            const value = pointed === null ? null : values[pointed];
            return html`<span><i style=${{ background: colour }} />${label} ${typeof value === "number" && html`<b>${format(value)}</b>`}</span>`;
          })}
          <span class="moment">${moment && wallClock(moment).slice(11, 16)} ${ZONE}</span>
        </small>
      </figcaption>
      <div ref=${holder} aria-hidden="true" />
    </figure>`;
}

/**
 * @param {number} width
 * @param {Series[]} series
 * @param {(value: number) => string} format
 * @param {Scale} scale
 * @param {(index: number | null) => void} onPoint
 * @returns {uPlot.Options}
 */
function options(width, series, format, { top, logTicks }, onPoint) {
  const bars = uPlot.paths.bars?.({ size: [0.7, 12] });
  return {
    width,
    height: HEIGHT,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    hooks: { setCursor: [(chart) => onPoint(chart.cursor.idx ?? null)] },
    scales: {
      x: { time: false, range: (_chart, first, last) => [first - (last - first) / 80, last + (last - first) / 80] },
      y: logTicks
        ? { distr: 3, range: (_chart, _least, most) => [1, Math.max(logTicks[1] ?? 1, 2 * (most ?? 0))] }
        : { range: (_chart, _least, most) => [0, top ?? Math.max(4, 1.1 * (most ?? 0))] },
    },
    axes: [
      {
        ...AXIS,
        size: 22,
        space: 56,
        incrs: TICK_STEPS_S,
        grid: { show: false },
        values: (_chart, ticks, _axis, _space, step) =>
          ticks.map((tick) => wallClock(tick * 1000).slice(...(step >= 24 * HOUR_S ? [5, 10] : [11, 16]))),
      },
      {
        ...AXIS,
        space: 30,
        ...(logTicks && {
          splits: (_chart, _axis, _least, most) => logTicks.filter((tick) => tick <= most),
          filter: (_chart, ticks) => ticks,
        }),
        size: (_chart, labels) => 16 + 7 * Math.max(3, ...(labels ?? []).map((label) => label.length)),
        grid: { stroke: "#eef0f3", width: 1 },
        values: (_chart, ticks) => ticks.map(format),
      },
    ],
    series: [
      {},
      ...series.map(({ colour, bars: asBars }) =>
        asBars
          ? { fill: colour, width: 0, paths: bars, points: { show: false } }
          : { stroke: colour, width: 1.5, points: { show: true, size: 3, fill: colour } },
      ),
    ],
  };
}
