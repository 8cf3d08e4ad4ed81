import { chromium } from "@playwright/test";

/** `cargo xtask` finds the browser and sets CHROMIUM. The flags keep it off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

export const launchChromium = () => chromium.launch(launchOptions);
