// Rewrites the map's outlines: in degrees, each country under its two-letter code. First run 'npm ci' in .ci/web.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(new URL("../.ci/web/", import.meta.url));
const { geoCentroid, geoEquirectangular, geoPath } = await import(load.resolve("d3-geo"));
const { numericToAlpha2 } = load("i18n-iso-countries");
const { feature } = load("topojson-client");

/** @typedef {{id?: string, properties: {name: string}}} Country */

const projection = geoEquirectangular()
  .scale(180 / Math.PI)
  .translate([0, 0]);
const outline = geoPath(projection).digits(1);

/**
 * @param {string} scale
 * @returns {Country[]}
 */
function countries(scale) {
  const atlas = load(`world-atlas/countries-${scale}.json`);
  return feature(atlas, atlas.objects.countries).features;
}

/** @param {Country} country */
const codeOf = (country) => (country.properties.name === "Kosovo" ? "XK" : country.id && numericToAlpha2(country.id));

const drawn = countries("110m");
const codes = new Set(drawn.map(codeOf));
const land = drawn.map(
  (country) => `<path${codeOf(country) ? ` id="${codeOf(country)}"` : ""} d="${outline(country)}"/>`,
);

// A country that is too small for an outline at this scale is a dot, shown only when it is shaded.
const dots = countries("50m")
  .filter((country) => codeOf(country) && !codes.has(codeOf(country)))
  .map((country) => {
    const [x, y] = projection(geoCentroid(country));
    return `<circle id="${codeOf(country)}" cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="1.3"/>`;
  });

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-180 -90 360 180">';
writeFileSync(
  new URL("../src/main/resources/org/climgraph/server/web/assets/world.svg", import.meta.url),
  [svg, '<g id="land">', ...land, "</g>", ...dots, "</svg>\n"].join("\n"),
);
