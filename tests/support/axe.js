// What axe finds against WCAG 2.2 AA.

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** The page must have run `axe.source`. */
export async function violations(page, { withGuide }) {
  const context = { exclude: withGuide ? [] : ["#how-to-play"] };
  const options = { runOnly: STANDARDS, resultTypes: ["violations"] };
  const found = await page.evaluate(
    async ([context, options]) => (await window.axe.run(context, options)).violations,
    [context, options],
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
}
