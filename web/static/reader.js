// Keeps the contents list at the place that the reader has come to.

const contents = document.querySelector(".contents");
const links = [...document.querySelectorAll(".contents a")];
const headings = links.map((link) => document.getElementById(link.hash.slice(1)));
const hasSidebar = matchMedia("(min-width: 62rem)");
const READING_LINE = 110;

function follow() {
  const current = links[Math.max(0, headings.findLastIndex((each) => each.getBoundingClientRect().top < READING_LINE))];
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  contents.querySelector("summary span").textContent = current.textContent;
  const list = current.closest("ol");
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

if (contents) {
  contents.open = hasSidebar.matches;
  contents.addEventListener("click", ({ target }) => target.matches("a") && (contents.open = hasSidebar.matches));
  contents.addEventListener("toggle", follow);
  addEventListener("scroll", follow, { passive: true });
  follow();
}
