// Completes card names: in a field for one name (data-complete="name"), or in mid-sentence ("words").

const MOST_SHOWN = 6;
const LONGEST_NAME_IN_WORDS = 7;
// Many names start with these, and so does much of any question.
const EVERYDAY = /^(the|they|their|then|there|this|that|and|with|what|when|who|how|you|your|have|has|does|can|into|for|one|two|not|play|quest|challenge|damage|ink|lore)$/;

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

// The longest run of words before the cursor that starts a name.
function inSentence(all, text) {
  for (const { index } of [...text.matchAll(/\S+/g)].slice(-LONGEST_NAME_IN_WORDS)) {
    const typed = fold(text.slice(index));
    const startsWithWord = /[\p{L}\p{N}]/u.test(text[index]);
    const found = startsWithWord && typed.length > 2 && !EVERYDAY.test(typed) ? matching(all, typed, false) : [];
    if (found.length) return [index, /[.,?!]\s*$/.test(text) ? [] : found];
  }
  return [0, []];
}

async function suggest(input) {
  const all = await loadNames();
  const typed = fold(input.value);
  let found;
  [start, found] = input.dataset.complete === "words"
    ? inSentence(all, input.value.slice(0, input.selectionStart))
    : [0, typed.length > 1 ? matching(all, typed, true) : []];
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
