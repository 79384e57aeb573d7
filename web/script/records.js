/* What outlives the page: games, links and drafts. docs/playground.md gives their formats, and
 * every later release must go on reading them. What cannot be read is never written over. */
/* global notify */
/* exported gameInLink, linkTo, loadDraft, saveDraft, shelf */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} definition
 * @property {object} position Keys that are set in the definition: entries, candidates or answer.
 *
 * @typedef {{text: string, kind: string}} Draft
 */

const RECORD_VERSION = 1;
const GAME_KEY = "pencilmark.game.";
const DRAFT_KEY = "pencilmark.draft.";
const CURRENT_KEY = "pencilmark.current";

/** @type {(fields: object) => string} */
const writeRecord = fields => JSON.stringify({version: RECORD_VERSION, ...fields});

/** @param {() => string?} source @param {Record<string, string>} types Of its fields. */
function readRecord(source, types) {
    /** @type {any} */
    let record = null;
    try {
        record = JSON.parse(String(source()));
    } catch (error) {
        // It is reported below, like any other damage.
    }
    if (record && record.version > RECORD_VERSION) {
        throw new Error("it was made by a later version of Pencilmark");
    }
    if (!record || record.version !== RECORD_VERSION ||
        Object.entries(types).some(([key, type]) => typeof record[key] !== type) ||
        Object.keys(types).some(key => record[key] === null)) {
        throw new Error("it is damaged or cut short");
    }
    return record;
}

/** @type {(source: () => string?) => Game} */
const readGame = source =>
    readRecord(source, {title: "string", definition: "string", position: "object"});

/** @param {Game} game */
function linkTo(game) {
    const bytes = new TextEncoder().encode(writeRecord(game));
    const code = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
    const safe = code.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
    return new URL(`#game=${safe}`, location.href).href;
}

/** @type {(hash: string) => Game} */
const gameInLink = hash => readGame(() => {
    const code = hash.replace(/^#game=/, "").replace(/-/g, "+").replace(/_/g, "/");
    const bytes = Uint8Array.from(atob(code), letter => letter.charCodeAt(0));
    return new TextDecoder("utf-8", {fatal: true}).decode(bytes);
});

let storageHasFailed = false;

/**
 * Storage may be full or forbidden, which is said once.
 * @template T @param {(storage: Storage) => T} use @returns {T?}
 */
function withStorage(use) {
    try {
        return use(localStorage);
    } catch (error) {
        if (!storageHasFailed) {
            notify("This browser will not save your work. Share a link or download it to keep it.");
        }
        storageHasFailed = true;
        return null;
    }
}

/** Each game has a key of its own, so that neither a link nor another tab can displace it. */
const shelf = {
    newId: () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`,
    current: () => withStorage(storage => storage.getItem(CURRENT_KEY)),
    /** The newest first. */
    ids: () => (withStorage(Object.keys) || []).filter(key => key.startsWith(GAME_KEY))
        .map(key => key.slice(GAME_KEY.length)).sort().reverse(),
    /** @param {string} id */
    load: id => readGame(() => withStorage(storage => storage.getItem(GAME_KEY + id))),
    /** @param {string} id @param {Game} game */
    save: (id, game) => withStorage(storage => {
        storage.setItem(GAME_KEY + id, writeRecord(game));
        storage.setItem(CURRENT_KEY, id);
    }),
    /**
     * False if another tab has played on.
     * @param {string} id @param {Game} game
     */
    holds: (id, game) => withStorage(store => store.getItem(GAME_KEY + id) === writeRecord(game)),
    /** @param {string} id */
    remove: id => withStorage(storage => storage.removeItem(GAME_KEY + id)),
};

/** @param {string} name @param {Draft} draft */
function saveDraft(name, draft) {
    withStorage(storage => storage.setItem(DRAFT_KEY + name, writeRecord(draft)));
}

/** @param {string} name @returns {Draft?} */
function loadDraft(name) {
    const stored = withStorage(storage => storage.getItem(DRAFT_KEY + name));
    try {
        return stored === null ? null : readRecord(() => stored, {text: "string", kind: "string"});
    } catch (error) {
        const aside = `${DRAFT_KEY}${name}.${Date.now()}`;
        withStorage(storage => {
            storage.setItem(aside, String(stored));
            storage.removeItem(DRAFT_KEY + name);
        });
        notify(`The saved text cannot be read: ${/** @type {Error} */ (error).message}. ` +
               `It is kept in this browser's storage, as ${aside}.`);
        return null;
    }
}
