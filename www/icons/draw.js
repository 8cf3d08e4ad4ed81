// Draws the app's icon, a carved hollow with five seeds, in every form that installing needs.
// Run it with `cargo xtask icons`.

import { writeFile } from "node:fs/promises";
import { launchChromium } from "../../tests/support/chromium.js";

/** The lit, body and shaded colour of each kind of seed. */
const COLOURS = {
  teal: ["#8cc5ba", "#3f8a84", "#1d4a4a"],
  amber: ["#f8d78c", "#dba03e", "#8a5a18"],
  rust: ["#e59a76", "#b5532f", "#672713"],
  ivory: ["#fffdf5", "#eadcc0", "#a08d6a"],
};

const SEEDS = [
  { colour: "amber", x: 212, y: 192, turn: -28 },
  { colour: "teal", x: 322, y: 208, turn: 42 },
  { colour: "rust", x: 166, y: 290, turn: 66 },
  { colour: "ivory", x: 334, y: 314, turn: -48 },
  { colour: "teal", x: 244, y: 338, turn: 14 },
];

/** Flat colours and no gradients: they stay crisp when small, and make small PNG files. */
function seed({ colour, x, y, turn }) {
  const [lit, body, shade] = COLOURS[colour];
  const oval = (dx, dy, scale, paint) =>
    `<ellipse transform="translate(${x + dx} ${y + dy})rotate(${turn})scale(${scale})"` +
    ` rx="57" ry="46" ${paint}/>`;
  return [
    oval(5, 10, 1.02, 'fill="#1c0e05" opacity=".45"'),
    oval(0, 0, 1, `fill="${shade}"`),
    oval(-3, -4, 0.9, `fill="${body}"`),
    oval(-11, -13, 0.5, `fill="${lit}" opacity=".55"`),
    oval(-17, -20, 0.2, 'fill="#fff" opacity=".9"'),
  ].join("");
}

function grain() {
  const line = (y, index) => `M0 ${y}q128 ${index % 2 ? 20 : -14} 256 0t256 ${index % 3 ? 8 : -10}`;
  const lines = [34, 62, 118, 176, 204, 270, 332, 360, 420, 452, 486].map(line).join("");
  return `<path d="${lines}" fill="none" stroke="#6b3f1c" stroke-width="4" opacity=".2"/>`;
}

function hollow() {
  const disc = (dx, dy, r, fill) =>
    `<circle cx="${256 + dx}" cy="${256 + dy}" r="${r}" fill="${fill}"/>`;
  return [
    disc(2, 5, 207, "#d9a868"),
    disc(0, 0, 204, "#3a200e"),
    disc(5, 11, 191, "#4f2d14"),
    disc(9, 21, 177, "#633a1a"),
    disc(11, 30, 148, "#6f431f"),
  ].join("");
}

/** A launcher rounds a full square by itself, and may crop it to a circle of 80%. */
function icon({ corner, scale }) {
  const centred = `translate(${256 * (1 - scale)} ${256 * (1 - scale)})scale(${scale})`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<title>Kalah</title>
<clipPath id="tile"><rect width="512" height="512" rx="${corner}"/></clipPath>
<g clip-path="url(#tile)"><rect width="512" height="512" fill="#b47c43"/>${grain()}</g>
<g transform="${centred}">${hollow()}
${SEEDS.map(seed).join("\n")}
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
