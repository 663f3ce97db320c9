// Sends the board's forms without leaving the page, so that the table stays where it is on the screen.

const main = document.querySelector("main");

function show(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  main.replaceChildren(...page.querySelector("main").childNodes);
  settle();
  main.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  main.querySelector(".decision button, .dock button:enabled")?.focus({ preventScroll: true });
}

function settle() {
  const back = document.getElementById("back");
  if (back) back.disabled = !history.state?.edited;
  main.querySelector("[data-opened]")?.showPopover?.();
}

function complain() {
  const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
  notice.textContent = "The server can’t be reached, so nothing changed. Try again.";
  main.querySelector(":popover-open")?.hidePopover();
  main.querySelector(".notice.bad")?.remove();
  main.prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
}

async function go(address, options) {
  main.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(address, options);
    const html = await response.text();
    if (response.redirected) history.pushState({ edited: true }, "", response.url);
    show(html);
  } catch {
    complain();
  } finally {
    main.removeAttribute("aria-busy");
  }
}

document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  if (!main.hasAttribute("aria-busy")) go(event.target.action, { method: "POST", body });
});
document.addEventListener("click", ({ target }) => target.closest("#back") && history.back());
document.addEventListener("toggle", ({ target, newState }) => {
  if (newState === "open" && target.popover) target.querySelector("[data-complete][required]")?.focus();
}, { capture: true });
addEventListener("popstate", () => go(location.href));
settle();
