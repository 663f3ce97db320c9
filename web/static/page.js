// What every page has: copying, sharing, Enter to ask, narrowing a list, and the service worker.

const toast = document.getElementById("toast");
let fading;

function say(text) {
  toast.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (toast.textContent = ""), 2500);
}

async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP on a venue's network has no clipboard API.
    const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
    document.activeElement.after(holder);
    holder.select();
    if (!document.execCommand("copy")) done = "This browser won’t copy. Select the text instead.";
    holder.remove();
  }
  say(done);
}

document.addEventListener("click", (event) => {
  const copier = event.target.closest("[data-copy]");
  const sharer = event.target.closest("[data-share]");
  if (copier) {
    const source = document.getElementById(copier.dataset.copy);
    copy(source.value ?? source.textContent, "Copied");
  } else if (sharer) {
    event.preventDefault();
    copy(sharer.href, "Link copied");
  }
});

document.addEventListener("keydown", (event) => {
  const plainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (plainEnter && !event.defaultPrevented && event.target.matches(".ask textarea")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

document.addEventListener("input", ({ target }) => {
  if (!("narrow" in target.dataset)) return;
  const words = target.value.toLowerCase().split(/\s+/);
  for (const choice of target.nextElementSibling.children) {
    choice.hidden = !words.every((word) => choice.textContent.toLowerCase().includes(word));
  }
});

if (navigator.serviceWorker) {
  const isFirstPage = !navigator.serviceWorker.controller;
  navigator.serviceWorker.register("/worker.js").catch(() => {});
  if (isFirstPage) navigator.serviceWorker.ready.then(({ active }) => active.postMessage("keep this page"));
}
