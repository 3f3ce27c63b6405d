"use strict";
// What htmx doesn't do: the keyboard, completion, dropped files and search.
const alertBox = document.getElementById("alert");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

// Messages
function showAlert(text) {
  if (text) alertBox.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.onclick = () => alertBox.replaceChildren();
  alertBox.append(close);
  alertBox.querySelector("input")?.focus();
}
on("htmx:sendError", "*", (element) => {
  element.closest(".job")?.remove();
  showAlert("The workbench has stopped. Start it again, and open the address that it prints. All that you did before now is kept.");
});
on("htmx:beforeSwap", "#verdict", (verdict, { target }) => { // the old run's progress is no longer wanted
  if (target === verdict) for (const job of all(".job", verdict)) htmx.trigger(job, "htmx:abort");
});
on("htmx:responseError", ".job", (job) => job.remove());
on("htmx:afterSwap", "#alert", () => showAlert());
on("htmx:beforeRequest", "*", (element, { detail }) => {
  const isAsked = detail.requestConfig.verb === "post" && detail.requestConfig.triggeringEvent?.type !== "input";
  if (isAsked && !alertBox.contains(element)) alertBox.replaceChildren();
});

// What was typed in the moment before a reload is sent as the page goes.
const unsent = new Set();
on("input", "form[data-kept]", (form) => unsent.add(form));
on("htmx:beforeSend", "form[data-kept]", (form, event) => event.target === form && unsent.delete(form));
addEventListener("beforeunload", () => {
  for (const form of unsent) navigator.sendBeacon(form.getAttribute("hx-post"), new FormData(form));
});
// A click on the board redraws the form too, so what was ticked goes first.
on("htmx:confirm", "#table", (_, event) => {
  const [form] = [...unsent].filter((each) => each.isConnected && each !== event.target);
  if (!form) return;
  event.preventDefault();
  unsent.delete(form);
  fetch(form.getAttribute("hx-post"), { method: "POST", body: new FormData(form) }).finally(() => event.detail.issueRequest());
});

// A part that is drawn again keeps what was unfolded, and the keyboard keeps its place.
let unfolded = [];
let hadFocus = false;
on("htmx:beforeSwap", "#table", () => {
  unfolded = all("#table details[id][open]:not(.menu)").map((each) => each.id);
  hadFocus = document.getElementById("table").contains(document.activeElement);
});
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "table") {
    for (const id of unfolded.splice(0)) document.getElementById(id)?.setAttribute("open", "");
    const isLost = hadFocus && (document.activeElement === document.body || !document.activeElement.checkVisibility());
    const next = target.querySelector("[data-focus]") ?? (isLost && (target.querySelector("#refusal") ?? target.querySelector(".tabs [aria-pressed=true]")));
    if (next) next.focus();
  }
  giveOneTabStop();
});

// A board, or a row of words, is one stop for Tab. The arrow keys move within it.
function giveOneTabStop() {
  for (const group of all("[data-arrows]")) {
    const buttons = all("button", group);
    const stop = [":focus", "[aria-pressed=true]", ".has-moves", "button"].map((each) => group.querySelector(each)).find(Boolean);
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
on("keydown", "[data-arrows] button", (button, event) => {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [x, y] = ARROWS[event.key];
  const centre = (each) => {
    const box = each.getBoundingClientRect(); // an area goes by its title, which no piece covers
    return each.matches(".area") ? [box.x + 12, box.y + 8] : [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [u, v] = centre(button);
  const distance = (each) => {
    const [across, down] = [centre(each)[0] - u, centre(each)[1] - v];
    const ahead = across * x + down * y;
    return ahead > 2 ? ahead + 2 * Math.abs(across * y + down * x) : Infinity;
  };
  const others = all("button", button.closest("[data-arrows]")).filter((each) => distance(each) < Infinity);
  const above = y < 0 ? button.closest(".sentence")?.querySelector("textarea") : null;
  (others.sort((a, b) => distance(a) - distance(b))[0] ?? above)?.focus();
  giveOneTabStop();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    if (alertBox.firstChild) alertBox.replaceChildren();
    else if (document.querySelector(".menu[open]")) document.querySelector(".menu").open = false;
    else document.getElementById("clear")?.click();
  }
  const isTyping = event.target.matches("input:not([type=checkbox]), textarea");
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !isTyping) {
    document.getElementById(event.shiftKey ? "redo" : "undo")?.click();
  }
});
giveOneTabStop();

// A draft
const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));
on("click", "[data-sentence]", (word) => {
  const field = word.closest(".sentence").querySelector("textarea");
  field.value = word.dataset.sentence;
  field.focus();
  changed(field);
});
on("keydown", "[data-completed]", (field, event) => {
  const first = field.closest(".sentence").querySelector(".words button");
  if (event.key === "Enter") event.preventDefault();
  if (event.key === "ArrowDown" && first && field.selectionEnd === field.value.length) {
    event.preventDefault();
    first.focus();
  }
});
on("keydown", "[data-enter]", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  document.getElementById(field.dataset.enter).click();
});
on("click", "[data-ask]", (button, event) => confirm(button.dataset.ask) || event.preventDefault());
on("change", ":is([name=repeal], [name=supersedes], [name^=readings]):checked", (box) => (all("details", box.closest("fieldset")).at(-1).open = true));
on("click", "[data-waive]", (button) => {
  const box = all("#waives input").find((each) => each.value === button.dataset.waive);
  box.checked = document.getElementById("waives").open = true;
  box.focus();
  changed(box);
});

// Rulebooks
on("click", "[data-pair]", (button) => {
  const { elements } = document.getElementById("pairing");
  elements.new.value = button.dataset.pair;
  elements.old.focus();
});
on("dragover", ".drop", (box) => box.classList.add("over"));
on("dragleave", ".drop", (box) => box.classList.remove("over"));
on("drop", ".drop", (box, { dataTransfer }) => {
  box.classList.remove("over");
  const fields = all("[type=file]", box.closest("form"));
  const first = dataTransfer.files.length > 1 ? 0 : fields.indexOf(box.querySelector("input"));
  [...dataTransfer.files].slice(0, 2).forEach((file, n) => {
    const one = new DataTransfer();
    one.items.add(file);
    fields[first + n].files = one.files;
  });
});
for (const type of ["dragover", "drop"]) { // or the browser would leave the page for the file
  addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
on("htmx:confirm", "form:has([data-most])", (form, event) => {
  const fields = all("[data-most]", form);
  const [size, most] = [fields.reduce((sum, each) => sum + (each.files[0]?.size ?? 0), 0), fields[0].dataset.most];
  if (size <= most) return;
  event.preventDefault();
  showAlert(`That is ${Math.ceil(size / 1e6)} MB, and the limit is ${most / 1e6} MB. Save it without its pictures, or in parts.`);
});

// Search, and the address
addEventListener("DOMContentLoaded", () => {
  const [field, status, list] = ["input", "[role=status]", "ol"].map((each) => document.querySelector(`#search ${each}`));
  if (!field) return;
  const { documents, language } = ruleslawyerGames.game;
  const search = ruleslawyerSearch(documents, language);
  field.oninput = () => {
    const { hits, marks } = search(field.value);
    list.replaceChildren(...hits.slice(0, 30).map((hit) => ruleslawyerHit({ ...hit, marks }, location.href)));
    status.textContent = hits.length || !field.value.trim() ? "" : "No rule has those words. Try others for the same thing.";
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  };
  field.oninput();
});
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname + location.hash);
document.querySelector("details:target")?.setAttribute("open", "");
