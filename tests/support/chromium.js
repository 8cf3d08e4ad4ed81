import { chromium } from "@playwright/test";

/** `cargo xtask` finds the browser and sets CHROMIUM. The flags keep it off the network and the GPU. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

export const launchChromium = () => chromium.launch(launchOptions);
