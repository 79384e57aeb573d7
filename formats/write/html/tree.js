/* A search tree as an outline. Only the way down to the current node is open, and every other
 * branch is folded to one line, so a tree of any size fits. It needs only dom.js.
 *
 *     start
 *     ├ A = 1 ✕  +12
 *     ├ A ≠ 1
 *     └ B = 2 ✕
 *       ├ C = 5 ✕
 *       └ C ≠ 5        */
/* global addElement, findAll, findOne, scrollWithin */
/* exported SearchTree */

class TreeNode {
    /**
     * @param {TreeNode | null} parent
     * @param {string} label
     * @param {string} kind A class for its line, such as "dead-end".
     * @param {string} href
     */
    constructor(parent, label, kind, href) {
        this.parent = parent;
        this.label = label;
        this.kind = kind;
        this.href = href;
        /** @type {TreeNode[]} */
        this.children = [];
        this.descendants = 0;
        /** @type {Element | null} Made when it is first unfolded. */
        this.item = null;
    }

    /** @returns {TreeNode} The new child. @param {[string, string, string]} details */
    add(...details) {
        this.children.push(new TreeNode(this, ...details));
        this.path().forEach(node => node.descendants++);
        return this.children[this.children.length - 1];
    }

    /** @returns {TreeNode[]} From the root to here. */
    path() {
        return this.parent ? [...this.parent.path(), this] : [this];
    }
}

class SearchTree {
    /** @param {HTMLElement} box @param {string} href The root's. */
    constructor(box, href) {
        this.box = box;
        this.list = addElement(box, "ul", {});
        this.root = new TreeNode(null, "start", "", href);
    }

    /** @param {TreeNode} node @param {Element} list */
    itemOf(node, list) {
        if (!node.item) {
            node.item = addElement(list, "li", {class: node.kind});
            addElement(node.item, "a", {href: node.href}, node.label);
            addElement(node.item, "small", {title: "Nodes folded away"},
                       node.descendants ? `+${node.descendants}` : "");
            addElement(node.item, "ul", {});
        }
        return node.item;
    }

    /**
     * Nodes after the current one are of the class `ahead`.
     * @param {TreeNode} current
     */
    show(current) {
        findAll(this.box, ".open").forEach(item => item.classList.remove("open"));
        findAll(this.box, "[aria-current]").forEach(link => link.removeAttribute("aria-current"));
        const path = current.path();
        let item = this.itemOf(this.root, this.list);
        path.forEach((node, depth) => {
            item = this.itemOf(node, item);
            item.classList.add("open");
            const list = findOne(item, ":scope > ul");
            const reached = node.children.indexOf(path[depth + 1]);
            node.children.forEach((child, index) =>
                this.itemOf(child, list).classList.toggle("ahead", index > reached));
        });
        const link = findOne(item, "a");
        link.setAttribute("aria-current", "step");
        scrollWithin(this.box, [link]);
    }
}
