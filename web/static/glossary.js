// Filters the glossary as you type: by the terms themselves, or failing that by their meanings.

const filter = document.getElementById("filter");
const entries = [...document.querySelectorAll(".entry")];

filter.addEventListener("input", () => {
  const typed = filter.value.trim().toLowerCase();
  const having = (part) => entries.filter((entry) => entry.querySelector(part).textContent.toLowerCase().includes(typed));
  const shown = having("dt").length ? having("dt") : having("dd");
  for (const entry of entries) entry.hidden = !shown.includes(entry);
  for (const letter of document.querySelectorAll(".letter")) letter.hidden = !shown.some((each) => letter.contains(each));
  document.querySelector(".letters").hidden = Boolean(typed);
  document.getElementById("count").textContent = typed && `${shown.length} of ${entries.length} terms`;
});
