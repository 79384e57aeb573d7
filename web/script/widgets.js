/* Small parts that several of the page's sections use. */
/* global addElement, findAll, findOne */
/* exported addButton, addChoices, capitalised, download, notify, onActions, partsOfPage */
/* exported titleOf */

/** @param {string} words Empty to clear the notice. */
function notify(words) {
    findOne(document, "#notice span").textContent = words;
    findOne(document, "#notice").hidden = !words;
}

/** @type {(words: string) => string} */
const capitalised = words => words.charAt(0).toUpperCase() + words.slice(1);

/** @type {(name: string, kinds: Kind[]) => string} A plugin's title, or else the name. */
const titleOf = (name, kinds) =>
    kinds.filter(kind => kind.name === name).map(kind => kind.title)[0] || capitalised(name);

/** @param {Element} parent @param {string} words @param {() => void} onClick */
function addButton(parent, words, onClick, kind = "") {
    const button = addElement(parent, "button", {type: "button", class: kind}, words);
    button.addEventListener("click", onClick);
    return button;
}

/** @param {Element} menu @param {string} label @param {[string, string][]} choices Words, value. */
function addChoices(menu, label, choices) {
    if (choices.length) {
        addElement(menu, "optgroup", {label}).append(...choices.map(each => new Option(...each)));
    }
}

/**
 * Ties each button that has a `data-action` to the function of that name.
 * @param {Element} parent @param {Record<string, () => unknown>} actions
 */
function onActions(parent, actions) {
    for (const [name, action] of Object.entries(actions)) {
        findAll(parent, `[data-action="${name}"]`).forEach(
            button => button.addEventListener("click", () => action()));
    }
}

/** @type {(html: string, selector: string) => HTMLElement[]} Of a page that the library wrote. */
const partsOfPage = (html, selector) =>
    findAll(new DOMParser().parseFromString(html, "text/html"), selector);

/** @param {string} title @param {string} extension @param {string} contents */
function download(title, extension, contents) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents], {type: "application/octet-stream"}));
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) || ["puzzle"];
    link.download = `${words.join("-")}.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
