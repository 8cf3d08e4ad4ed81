// Draws the app's icon, a carved bowl with five glass seeds, in every form that installing needs.
// Run it with `cargo xtask icons`.

import { writeFile } from "node:fs/promises";
import { launchChromium } from "../../tests/support/chromium.js";

/** Where the light gathers, where the glass is clear and where it is thick, as in kalah-art. */
const HUES = {
  teal: ["#82fad6", "#0c8e82", "#02383a"],
  red: ["#ffa076", "#ce2826", "#58060e"],
  amber: ["#fff08c", "#f2a414", "#884202"],
  blue: ["#96d8ff", "#2662d0", "#0a1c64"],
  milk: ["#fffffa", "#e4dccc", "#8c7e6c"],
};
const PLACES = {
  amber: [208, 184],
  teal: [328, 200],
  red: [160, 294],
  milk: [344, 318],
  blue: [250, 348],
};

function gradient(id, [x, y, radius], stops) {
  const stop = ([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`;
  const attributes = `id="${id}" cx="${x}" cy="${y}" r="${radius}"`;
  return `<radialGradient ${attributes}>${stops.map(stop).join("")}</radialGradient>`;
}

const disc = (x, y, r, paint) => `<circle cx="${x}" cy="${y}" r="${r}" fill="url(#${paint})"/>`;

const PAINTS = [
  ...Object.entries(HUES).map(([name, [bright, clear, deep]]) =>
    gradient(
      name,
      [0.64, 0.7, 0.72],
      [
        [0, bright],
        [0.42, clear],
        [1, deep],
      ],
    ),
  ),
  gradient(
    "shadow",
    [0.5, 0.5, 0.5],
    [
      [0.6, "#140700c0"],
      [1, "#14070000"],
    ],
  ),
  gradient(
    "wood",
    [0.1, 0, 1.4],
    [
      [0, "#d99c5a"],
      [1, "#98572a"],
    ],
  ),
  gradient(
    "lip",
    [0.9, 0.95, 1.1],
    [
      [0, "#f3cb92"],
      [1, "#8a4e24"],
    ],
  ),
  gradient(
    "bowl",
    [0.66, 0.72, 0.78],
    [
      [0, "#9a5c2c"],
      [0.62, "#6a3818"],
      [1, "#261004"],
    ],
  ),
];

function seeds() {
  const places = Object.entries(PLACES);
  const glint = (x, y) =>
    `<ellipse transform="translate(${x - 21} ${y - 26})rotate(-36)" rx="16" ry="8" fill="#fffe"/>`;
  return [
    ...places.map(([, [x, y]]) => disc(x + 10, y + 14, 70, "shadow")),
    ...places.map(([hue, [x, y]]) => disc(x, y, 57, hue) + glint(x, y)),
  ];
}

function grain() {
  const line = (y, index) => `M0 ${y}q128 ${index % 2 ? 20 : -14} 256 0t256 ${index % 3 ? 8 : -10}`;
  const lines = [34, 62, 118, 176, 204, 270, 332, 360, 420, 452, 486].map(line).join("");
  return `<path d="${lines}" fill="none" stroke="#703a1b38" stroke-width="4"/>`;
}

/** A launcher rounds a full square by itself, and may crop it to a circle of 80%. */
function icon({ corner, scale }) {
  const centred = `translate(${256 * (1 - scale)} ${256 * (1 - scale)})scale(${scale})`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<title>Kalah</title>
${PAINTS.join("\n")}
<clipPath id="tile"><rect width="512" height="512" rx="${corner}"/></clipPath>
<g clip-path="url(#tile)"><rect width="512" height="512" fill="url(#wood)"/>${grain()}</g>
<g transform="${centred}">${disc(256, 256, 212, "lip")}${disc(256, 256, 202, "bowl")}
${seeds().join("\n")}
</g>
</svg>
`;
}

const rounded = icon({ corner: 104, scale: 1 });
const pictures = [
  ["icon-192.png", 192, rounded],
  ["icon-512.png", 512, rounded],
  ["icon-maskable.png", 512, icon({ corner: 0, scale: 0.875 })],
  ["apple-touch-icon.png", 180, icon({ corner: 0, scale: 1 })],
];

await writeFile(new URL("icon.svg", import.meta.url), rounded);
const browser = await launchChromium();
for (const [name, size, svg] of pictures) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${svg}`);
  await writeFile(new URL(name, import.meta.url), await page.screenshot({ omitBackground: true }));
}
await browser.close();
