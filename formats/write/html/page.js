/* Starts a page's lessons, and ties them to its address and to the keyboard. */
/* global Lesson, TraceLesson, findAll */

const MILLISECONDS_BETWEEN_ADDRESSES = 100;

/** @type {Record<string, string>} */
const KEYS = {
    ArrowLeft: "previous", ArrowRight: "next", ArrowDown: "into", ArrowUp: "out",
    Home: "first", End: "last", " ": "play",
};

let pendingWrite = 0;
let nextWrite = 0;

/**
 * Browsers refuse a flood of new addresses, so a held key writes only its last.
 * @param {string} address
 */
function writeAddress(address) {
    const write = () => history.replaceState(null, "", address);
    clearTimeout(pendingWrite);
    if (performance.now() < nextWrite) {
        pendingWrite = setTimeout(write, MILLISECONDS_BETWEEN_ADDRESSES);
    } else {
        write();
    }
    nextWrite = performance.now() + MILLISECONDS_BETWEEN_ADDRESSES;
}

const lessons = findAll(document, ".lesson").map((element, index) => {
    /** @param {Stop} stop */
    const linkTo = stop => `#${index ? `lesson=${index + 1}&` : ""}step=${stop.address}`;
    const Kind = element.classList.contains("trace") ? TraceLesson : Lesson;
    return new Kind(element, linkTo, stop => writeAddress(linkTo(stop)));
});

/** An address that names no step, as when Back returns to the bare page, means the start. */
function followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const named = lessons[Number(address.get("lesson") || 1) - 1];
    const stop = named && named.course.byAddress.get(address.get("step") || "");
    clearTimeout(pendingWrite);
    for (const lesson of stop ? [named] : lessons) {
        lesson.setPlaying(false);
        lesson.show(stop || lesson.course.stops[0]);
    }
    if (stop) {
        named.reveal();
    }
}

/**
 * Keys go to the lesson that has the focus, or else to the one in sight.
 * @param {KeyboardEvent} event
 */
function followKey(event) {
    const action = KEYS[event.key];
    const target = /** @type {Element} */ (event.target);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const ownsKey = target.closest(action === "play" ? "select, button, summary" : "select");
    if (!action || modified || ownsKey || lessons.length === 0) {
        return;
    }
    const lesson = lessons.find(each => each.element.contains(target)) || lessons.reduce(
        (nearest, each) => each.distanceFromSight() < nearest.distanceFromSight() ? each : nearest);
    const inSight = lesson.distanceFromSight() < innerHeight / 2;
    const scrollsPage = ["play", "first", "last"].includes(action) && !inSight;
    if (!scrollsPage && lesson.act(action)) {
        event.preventDefault();
    }
}

addEventListener("hashchange", followAddress);
document.addEventListener("keydown", followKey);
followAddress();
