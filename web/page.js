// What the app asks of the page round it. crates/app/src/browser/page.rs calls what is exported here.

/**
 * @typedef {object} Widget
 * @property {string} id
 * @property {string} label
 * @property {boolean} is_button
 * @property {boolean | null} is_pressed
 * @property {boolean} is_disabled
 * @property {[number, number, number, number]} place
 */

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function part(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} text */
export function announce(text) {
  part("#announcements").textContent = text;
}

/** @param {string} label */
export function announceFocus(label) {
  part("#focused").textContent = label;
}

/**
 * @param {string} tag
 * @param {string} title
 */
export function setLanguage(tag, title) {
  document.documentElement.lang = tag;
  document.title = title;
}

/**
 * Lays an unseen element over each widget, for a screen reader to find and press. Elements that stay are kept, so that
 * the reader keeps its place.
 * @param {string} json
 */
export function showWidgets(json) {
  const mirror = part("#widgets");
  const old = new Map([...mirror.querySelectorAll("div")].map((element) => [element.dataset.id, element]));
  /** @type {Widget[]} */
  const widgets = JSON.parse(json);
  widgets.forEach((widget, index) => {
    const element = old.get(widget.id) ?? document.createElement("div");
    const [left, top, right, bottom] = widget.place;
    element.dataset.id = widget.id;
    if (element.textContent !== widget.label) element.textContent = widget.label;
    element.role = widget.is_button ? "button" : null;
    element.ariaPressed = widget.is_pressed === null ? null : String(widget.is_pressed);
    element.ariaDisabled = widget.is_disabled ? "true" : null;
    element.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
    if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index] ?? null);
  });
  while (mirror.children.length > widgets.length) mirror.lastElementChild?.remove();
}

/** @returns {number} How many screens the current entry of the history is from the start screen. */
const depthOfEntry = () => history.state?.depth ?? 0;
let appDepth = 0;
let isRewinding = false;
/** A link's maze is saved only after a move. Until the visitor does something, its entry keeps it for a reload. */
let untouchedLink = "";
const stateAt = (/** @type {number} */ depth) => ({ depth, link: depth > 0 ? untouchedLink : "" });

for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, forgetLink, { capture: true });

function forgetLink() {
  untouchedLink = "";
  if (history.state?.link) history.replaceState(stateAt(depthOfEntry()), "");
}

/**
 * Keeps an entry in the history for each open screen, so that the browser's Back goes back one.
 * @param {number} depth
 */
export function setDepth(depth) {
  appDepth = depth;
  // An entry must not be made from an address that still has a link in it.
  if (isRewinding || location.hash) return;
  for (let next = depthOfEntry() + 1; next <= depth; next++) history.pushState(stateAt(next), "");
  if (depthOfEntry() > depth) {
    isRewinding = true;
    history.go(depth - depthOfEntry());
  }
}

/** @param {() => void} goBack Called when the player, and not the app, goes back in the history. */
export function onBack(goBack) {
  addEventListener("popstate", () => {
    const wasRewinding = isRewinding;
    isRewinding = false;
    if (location.hash) return;
    if (!wasRewinding && depthOfEntry() < appDepth) goBack();
    else setDepth(appDepth);
  });
}

/** @returns {string} What follows # in the address, which is then taken out; or after a reload, an untouched link. */
export function takeLink() {
  const link = location.hash.slice(1);
  untouchedLink = link || (history.state?.link ?? "");
  if (link) history.replaceState(stateAt(appDepth), "", location.pathname + location.search);
  return untouchedLink;
}

/**
 * Over plain HTTP there is no clipboard at all, which also rejects.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyText(text) {
  await navigator.clipboard.writeText(text);
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} text
 * @param {string} close
 */
export function showToCopy(title, advice, text, close) {
  const field = /** @type {HTMLTextAreaElement} */ (part("dialog textarea"));
  part("dialog h2").textContent = title;
  part("dialog label").textContent = advice;
  part("dialog button").textContent = close;
  field.value = text;
  /** @type {HTMLDialogElement} */ (part("dialog")).showModal();
  field.select();
}

let hasAskedToPersist = false;

/** Without this a browser may erase the site's storage when room is short, or after a week unused. */
export function askForLastingStorage() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

/**
 * @param {boolean} byCamera
 * @returns {Promise<File | undefined>}
 */
export function chooseFile(byCamera) {
  const input = document.createElement("input");
  input.type = "file";
  if (byCamera) {
    input.accept = "image/*";
    input.setAttribute("capture", "environment");
  }
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
