import { chromium } from "@playwright/test";

/** This list replaces Playwright's. */
const UNUSED_FEATURES = [
  "AimEnabled",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  // Every window would load these pages of the browser's own, which is half of a short test.
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/** `cargo xtask` finds the browser and sets CHROMIUM. The flags keep it off the network and the GPU. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${UNUSED_FEATURES}`,
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

export const launchChromium = () => chromium.launch(launchOptions);
