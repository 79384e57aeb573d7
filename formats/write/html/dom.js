/* Small helpers for finding, adding and scrolling elements. */
/* exported findOne, findAll, addElement, boundsOf, scrollWithin */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const findAll = (parent, selector) =>
    /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(parent: ParentNode, selector: string) => HTMLElement} It must be there. */
const findOne = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * Adds an element of HTML or of SVG, whichever its parent is.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addElement(parent, tag, attributes, text = "") {
    const element = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, String(value));
    }
    element.textContent = text;
    return parent.appendChild(element);
}

/** @type {(elements: Element[]) => Bounds} The box round some elements, in the window. */
const boundsOf = elements => elements.reduce((all, element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return {
        left: Math.min(all.left, left), right: Math.max(all.right, right),
        top: Math.min(all.top, top), bottom: Math.max(all.bottom, bottom),
    };
}, {left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity});

/**
 * Scrolls one box, and never the page, to put some elements in sight.
 * @param {Element} box
 * @param {Element[]} elements
 * @param covered How much of the box's left and top is hidden behind something.
 */
function scrollWithin(box, elements, covered = {left: 0, top: 0}) {
    if (elements.length === 0) {
        return;
    }
    const {left, top} = box.getBoundingClientRect();
    const wanted = boundsOf(elements);
    /** @type {(first: number, last: number, near: number, far: number) => number} */
    const shift = (first, last, near, far) =>
        first >= near && last <= far ? 0 : (first + last - near - far) / 2;
    box.scrollBy(shift(wanted.left, wanted.right, left + covered.left, left + box.clientWidth),
                 shift(wanted.top, wanted.bottom, top + covered.top, top + box.clientHeight));
}
