/* Starts the page, and moves between its sections. */
/* global Desk, Editor, Play, cargo, findAll, findOne, notify, onActions */

const COURSE_FOLDERS = ["models", "techniques"];
const SECTION_KEY = "section";

const playDesk = new Desk(findOne(document, "#play"));

/** @param {Kind[]} kinds */
function startPage(kinds) {
    const play = new Play(findOne(document, "#play"), playDesk, kinds);
    /** @type {Record<string, Editor>} Each is made when it is first shown. */
    const editors = {};

    /** @param {Game} game */
    const playGame = game => {
        showSection("play");
        playDesk.work("Opening the game", kernel => play.open(kernel, game));
    };

    /** @param {string} name */
    function showSection(name) {
        findAll(document, "main > section").forEach(each => each.hidden = each.id !== name);
        findAll(document, "nav button").forEach(
            each => each.setAttribute("aria-pressed", String(each.dataset.action === name)));
        history.replaceState({[SECTION_KEY]: name}, "");
        if (name !== "play" && !editors[name]) {
            const section = findOne(document, `#${name}`);
            const template = /** @type {HTMLTemplateElement} */ (findOne(document, "#editor"));
            section.append(template.content.cloneNode(true));
            const examples = cargo.examples.filter(
                each => COURSE_FOLDERS.includes(each.folder) === (name === "learn"));
            editors[name] = new Editor(section, kinds, examples, playGame);
        }
    }

    onActions(findOne(document, "nav"), Object.fromEntries(
        ["play", "bring", "learn"].map(name => [name, () => showSection(name)])));
    addEventListener("hashchange", () => {
        showSection("play");
        play.begin();
    });
    showSection((!location.hash && history.state && history.state[SECTION_KEY]) || "play");
    play.begin();
}

onActions(findOne(document, "#notice"), {dismiss: () => notify("")});
playDesk.work("Starting",
              async kernel => startPage(JSON.parse(await kernel.write([], "", "kinds"))));
