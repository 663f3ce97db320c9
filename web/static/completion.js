// Completes card names: in a field for one name (data-complete="name"), or in mid-sentence ("words").

const MOST_SHOWN = 6;
const LONGEST_NAME_IN_WORDS = 7;
const LONGEST_LOOSE_NAME = 3;
const PATIENCE = 1500;
// Many names have these, and so does much of any question.
const EVERYDAY = /^(the|they|their|then|there|this|that|and|with|what|when|who|how|you|your|have|has|does|can|into|for|one|two|not|play|quest|challenge|damage|ink|lore|his|her|him|she|its|our|out|off|are|but|get|from|still|just|opp|card|character|turn|hand|draw|sing|song|shift|ward|rush|support|strength)$/;

const list = Object.assign(document.createElement("ul"), { id: "suggestions", className: "suggestions" });
list.setAttribute("role", "listbox");
list.setAttribute("aria-label", "Card names");
let names, field, start, chosen;

const fold = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

function loadNames() {
  names ??= fetch("/card-names.json")
    .then((response) => response.json())
    .then((all) => all.sort().map((name) => ({ name, folded: fold(name) })))
    .catch(() => ((names = undefined), []));
  return names;
}

// Names that start with the words, then names that have each of them at the start of a word.
function matching(all, typed, loosely) {
  const starting = all.filter(({ folded }) => folded.startsWith(typed));
  const words = typed.split(" ");
  const having = loosely ? all.filter(({ folded }) => words.every((word) => ` ${folded}`.includes(` ${word}`))) : [];
  return [...new Set([...starting, ...having])].map(({ name }) => name);
}

// The library's ranking knows nicknames and which cards are likeliest. The kept names do when it can't be reached.
async function ranked(typed, otherwise) {
  try {
    const query = new URLSearchParams({ q: typed, limit: MOST_SHOWN });
    const response = await fetch(`/api/v1/complete?${query}`, { signal: AbortSignal.timeout(PATIENCE) });
    return (await response.json()).cards ?? otherwise;
  } catch {
    return otherwise;
  }
}

// The longest run of words before the cursor that starts a name, or that is a short way to call a card.
async function inSentence(all, text) {
  const words = /[.,?!]\s*$/.test(text) ? [] : [...text.matchAll(/\S+/g)].slice(-LONGEST_NAME_IN_WORDS);
  const runs = await Promise.all(words.map(async ({ index }, place) => {
    const run = text.slice(index);
    const typed = fold(run);
    if (!/^[\p{L}\p{N}]/u.test(run) || typed.length < 3 || EVERYDAY.test(typed)) return [index, []];
    const starting = matching(all, typed, false);
    // A pick replaces the whole run, so it mustn't take in "my" or "sing".
    const isLoose = words.length - place <= LONGEST_LOOSE_NAME && /^\p{L}{3}[^.,?!]*$/u.test(run)
      && !typed.split(" ").some((word) => EVERYDAY.test(word));
    return [index, starting.length || isLoose ? await ranked(run, starting) : []];
  }));
  return runs.find(([, found]) => found.length) ?? [0, []];
}

async function suggest(input) {
  const text = input.value;
  const all = await loadNames();
  const typed = fold(text);
  const [from, found] = input.dataset.complete === "words"
    ? await inSentence(all, text.slice(0, input.selectionStart))
    : [0, typed.length > 1 ? await ranked(text, matching(all, typed, true)) : []];
  if (input.value !== text) return;
  start = from;
  close();
  if (found.length && document.activeElement === input) open(input, found.slice(0, MOST_SHOWN));
}

function open(input, found) {
  [field, chosen] = [input, -1];
  list.replaceChildren(...found.map((name, place) => {
    const option = Object.assign(document.createElement("li"), { id: `suggestion-${place}`, textContent: name });
    option.setAttribute("role", "option");
    return option;
  }));
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.after(list);
}

function close() {
  list.remove();
  field?.removeAttribute("aria-controls");
  field?.removeAttribute("aria-activedescendant");
}

function pick(name) {
  if (field.dataset.complete === "words") field.setRangeText(`${name} `, start, field.selectionStart, "end");
  else field.value = name;
  close();
  if ("submitOnPick" in field.form.dataset) field.form.requestSubmit();
}

function move(step) {
  const options = [...list.children];
  chosen = (Math.max(chosen + step, -1) + options.length) % options.length;
  options.forEach((option, place) => option.setAttribute("aria-selected", place === chosen));
  field.setAttribute("aria-activedescendant", options[chosen].id);
}

document.addEventListener("focusin", ({ target }) => target.dataset.complete && loadNames());
document.addEventListener("input", ({ target }) => target.dataset.complete && suggest(target));
// Closing on a click, not on losing focus, keeps a button from moving while it is being pressed.
document.addEventListener("click", ({ target }) => (target.parentNode === list ? pick(target.textContent) : close()));
list.addEventListener("mousedown", (event) => event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (!list.isConnected || event.target !== field) return;
  if (event.key === "Tab") return close();
  if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowDown" ? 1 : -1);
  else if (event.key === "Enter" && chosen >= 0) pick(list.children[chosen].textContent);
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
}, { capture: true });
