import { useState } from "preact/hooks";
import { language, t } from "../app/text";
import type { GraphInfo } from "../net/api.gen";
import { variantName } from "../tables/options";
import { Options } from "../ui/fields";

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, HIGH, LOW] = [38, 312, 10, 126];

const day = (time: number) =>
  new Date(time * 1000).toLocaleDateString(language.value, { day: "numeric", month: "short" });

function Graph({ points, grid, since, until }: GraphInfo) {
  const [lowest = 0, highest = 1] = [grid[0], grid.at(-1)];
  const yOf = (value: number) => LOW - ((LOW - HIGH) * (value - lowest)) / (highest - lowest);
  const values = points.length > 1 ? points : [...points, ...points];
  const step = (RIGHT - LEFT) / (values.length - 1);
  const path = values.map((value, at) => `${LEFT + at * step},${yOf(value)}`).join(" ");
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("web-graph", { first: String(first), last: String(last) })}
      data-testid="graph"
    >
      {grid.map((value) => (
        <g key={value}>
          <path d={`M${LEFT} ${yOf(value)}H${RIGHT}`} />
          <text x={LEFT - 6} y={yOf(value) + 4} text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      <polygon points={`${LEFT},${LOW} ${path} ${RIGHT},${LOW}`} />
      <polyline points={path} />
      <circle cx={RIGHT} cy={yOf(last)} r="4" />
      <text x={LEFT} y={HEIGHT - 6}>
        {day(since) !== day(until) && day(since)}
      </text>
      <text x={RIGHT} y={HEIGHT - 6} text-anchor="end">
        {day(until)}
      </text>
    </svg>
  );
}

/** One at a time, at first the rating with the most games. */
export function RatingGraphs({ graphs }: { graphs: GraphInfo[] }) {
  const [chosen, choose] = useState<string>();
  const [longest] = [...graphs].sort((a, b) => b.points.length - a.points.length);
  const shown = graphs.find(({ variant }) => variant === chosen) ?? longest;
  if (!shown) return null;
  return (
    <div class="boards stack">
      {graphs.length > 1 && (
        <Options
          bare
          name="graph"
          legend={t("option-variant")}
          values={graphs.map(({ variant }) => variant)}
          value={shown.variant}
          label={variantName}
          onChange={choose}
        />
      )}
      <Graph {...shown} />
    </div>
  );
}
