import { link, workbench } from "./workbench.js";

const visit = workbench(["--timeout", "2"]);

visit(
  "after a limit the workbench carries on",
  link({ game: "Domineering(12, 12) + Nim(1, 2)" }),
  async (you) => {
    await you.sees(".verdict .fault", /too large to work out here.*(time|memory) limit/);
    await you.sees(".card:last-child footer .math", "∗3");
    await you.press("Take off the table", you.page.getByLabel("Game 1"));
    await you.hasValue("∗3");
    await you.field.fill("Domineering(40, 40)");
    await you.sees(".card", /Too large to draw/);
    await you.field.fill(`1${" + 1".repeat(70_000)}`);
    await you.sees(".bar .fault", /size limit/);
    await you.field.fill("Domineering(2, 2)");
    await you.hasValue("±1");
  },
);

visit(
  "a board too large to solve can still be played",
  link({ view: "play", game: "Domineering(12, 12)" }),
  async (you) => {
    await you.page.locator(".slot .reach").first().click();
    await you.sees(".status", /^Your moveRight played.*guessed/);
    await you.count(".laid", 2);
  },
);

visit("an edit cancels the search before it", link({ game: "1" }), async (you) => {
  const isSearch = (request) => /"value".*13/.test(request.postData());
  const cancelled = you.page.waitForEvent("requestfailed", isSearch);
  // Held back, the search cannot end by itself before the edit comes.
  await you.page.route("**/api/v1", (route) => isSearch(route.request()) || route.continue());
  await Promise.all([you.page.waitForRequest(isSearch), you.field.fill("Domineering(13, 13)")]);
  await you.field.fill("2");
  await cancelled;
  await you.hasValue("2");
});
