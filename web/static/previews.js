// A citation opens its rule in place. A card's name or a term opens a sheet, or on hover a floating preview.

const sheet = document.getElementById("preview");
const fetched = new Map();
const opened = new WeakMap();
const canHover = matchMedia("(hover: hover) and (min-width: 48rem)");
let hoverTimer;

async function load(link) {
  const address = link.dataset.preview;
  if (!fetched.has(address)) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`No preview at ${address}`);
    fetched.set(address, await response.text());
  }
  return fetched.get(address);
}

async function toggleInPlace(link) {
  const html = await load(link);
  const isOpen = opened.get(link)?.isConnected;
  link.setAttribute("aria-expanded", !isOpen);
  if (isOpen) return opened.get(link).remove();
  const box = Object.assign(document.createElement("div"), { className: "opened", innerHTML: html });
  const paragraph = link.closest("p");
  if (paragraph) paragraph.after(box);
  else link.closest("li, dd, td, div, section, main").append(box);
  opened.set(link, box);
}

async function showSheet(link, hovering) {
  const html = await load(link);
  if (hovering && !link.matches(":hover")) return;
  sheet.lastElementChild.innerHTML = html;
  sheet.hidden = false;
  sheet.classList.toggle("hovering", hovering);
  sheet.removeAttribute("style");
  sheet.togglePopover(true);
  if (hovering) placeBy(link.getBoundingClientRect());
  else sheet.querySelector(".close").focus();
}

function placeBy({ left, top, bottom }) {
  const fitsBelow = bottom + sheet.offsetHeight + 8 < innerHeight;
  sheet.style.left = `${Math.max(8, Math.min(left, innerWidth - sheet.offsetWidth - 24))}px`;
  sheet.style.top = `${fitsBelow ? bottom + 4 : Math.max(8, top - sheet.offsetHeight - 4)}px`;
}

const opensInPlace = (link) => link.matches(".cite, .ref");

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-preview]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  clearTimeout(hoverTimer);
  (opensInPlace(link) ? toggleInPlace(link) : showSheet(link, false)).catch(() => location.assign(link.href));
});

document.addEventListener("mouseover", (event) => {
  if (!canHover.matches || !sheet.togglePopover) return;
  clearTimeout(hoverTimer);
  if (sheet.contains(event.target) || document.querySelector(".sheet:popover-open:not(.hovering)")) return;
  const link = event.target.closest("a[data-preview]");
  hoverTimer = link && !opensInPlace(link)
    ? setTimeout(() => showSheet(link, true).catch(() => {}), 350)
    : setTimeout(() => sheet.classList.contains("hovering") && sheet.togglePopover(false), 150);
});
