// Stands in for any page that can't be reached: searches the kept library for what its address asked about.

const MOST_SHOWN = 30;
const field = document.querySelector(".search input");
const fold = (text) => ` ${text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;

const library = (await (await fetch("/offline/library.json")).json()).map(([doc, ref, title, html]) => (
  { doc, html, ref: fold(ref), title: fold(title), text: fold(html.replace(/<[^>]*>|&#39;/g, (tag) => (tag[0] === "<" ? " " : ""))) }
));

function search() {
  const phrase = fold(field.value);
  const stems = phrase.trim().split(" ").filter(Boolean).map((word) => ` ${word.replace(/(\w{3})(ing|ed|es|e|s)$/, "$1")}`);
  // A rare word says more than a common one.
  const weights = stems.map((stem) => Math.log(1 + library.length / (1 + library.filter(({ text }) => text.includes(stem)).length)));
  const weight = (text) => stems.reduce((sum, stem, place) => sum + text.includes(stem) * weights[place], 0);
  const score = ({ doc, ref, title, text }) => (
    (ref === phrase || title === phrase) * 1000 + (weight(text) * (1 + text.includes(phrase)) + weight(title)) * (doc === "card" ? 0.8 : 1)
  );
  const found = library.map((entry) => [score(entry), entry]).filter(([points]) => points).sort(([a], [b]) => b - a).slice(0, MOST_SHOWN);
  document.getElementById("found").innerHTML = found.map(([, { doc, html }]) => (doc === "card" ? html : `<div class="panel">${html}</div>`)).join("");
  document.getElementById("count").textContent = stems.length ? (found.length ? "The closest passages and cards:" : "Nothing matches.") : "";
}

async function listOpened() {
  const cache = await caches.open("opened");
  const section = document.getElementById("opened");
  const rulings = (await cache.keys()).filter(({ url }) => url.includes("/ruling/")).reverse().slice(0, MOST_SHOWN);
  for (const request of rulings) {
    const { title } = new DOMParser().parseFromString(await (await cache.match(request)).text(), "text/html");
    const link = Object.assign(document.createElement("a"), { href: request.url, textContent: title.replace(/ · [^·]*$/, "") });
    section.lastElementChild.appendChild(document.createElement("li")).append(link);
    section.hidden = false;
  }
}

field.value ||= new URLSearchParams(location.search).get("q") ?? decodeURIComponent(location.pathname.match(/^\/cards\/(.+)/)?.[1] ?? "");
field.addEventListener("input", search);
field.form.addEventListener("submit", (event) => event.preventDefault());
search();
if (self.caches) listOpened();
