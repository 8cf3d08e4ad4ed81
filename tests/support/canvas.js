// What the board's canvases show.

/** Runs in the page, before it loads: keeps each sprite that is on a canvas, until it is wiped. */
export function followSprites() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, drawImage } = prototype;
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(value) {
      this.sprites = [];
      width.set.call(this, value);
    },
  });
  prototype.clearRect = function (x, y, w, h) {
    const isClear = (it) =>
      it.x >= x + w || it.x + it.side <= x || it.y >= y + h || it.y + it.side <= y;
    this.canvas.sprites = this.canvas.sprites.filter(isClear);
    clearRect.call(this, x, y, w, h);
  };
  prototype.drawImage = function (...args) {
    const [, , top, cut, , x, y, side] = args;
    // The sheet's first twenty cells are seeds, and the rest their shadows.
    if (top / cut < 20) this.canvas.sprites.push({ x, y, side, raised: side > cut });
    window.raisedSeeds ||= side > cut;
    drawImage.apply(this, args);
  };
}

/** Runs in the page: what the board shows at this instant, hole by hole in sowing order. */
export function readBoard() {
  const board = document.querySelector("[data-board]");
  const canvas = board.querySelector(".seeds");
  const frame = canvas.getBoundingClientRect();
  const scale = frame.width / canvas.width;
  const seeds = (canvas.sprites ?? []).map(({ x, y, side }) => ({
    x: frame.x + (x + side / 2) * scale,
    y: frame.y + (y + side / 2) * scale,
  }));
  const seedsOn = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return seeds.filter(({ x, y }) => left < x && x < right && top < y && y < bottom).length;
  };
  const holes = ["south", "north"]
    .flatMap((side) => [...board.querySelectorAll(`[data-side=${side}], [data-store=${side}]`)])
    .map((hole) => ({
      count: Number(hole.dataset.seeds),
      written: Number(hole.querySelector(".count").textContent.replace("×", "0")),
      // One that lies on the number is as good as missing.
      drawn: seedsOn(hole.querySelector(".hollow")) - seedsOn(hole.querySelector(".count")),
    }));
  const { scene } = document.querySelector("[data-scene]").dataset;
  return { holes, seeds: seeds.length, scene, ...board.dataset };
}

/** Resolves once the wood has a pixel for each of the screen's. */
export const carved = (page) =>
  page.waitForFunction(() => {
    const wood = document.querySelector(".wood");
    const fits = (pixels, length) => Math.abs(pixels - length * devicePixelRatio) < 1;
    return fits(wood.width, wood.clientWidth) && fits(wood.height, wood.clientHeight);
  });

export const pixelsOf = (page, canvas) => page.locator(canvas).evaluate((it) => it.toDataURL());
