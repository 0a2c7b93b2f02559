"""A tab's stored state survives an upgrade of the app."""

from playwright.sync_api import expect

from tests.browser.cases import SNAKES

# The data that a released version stored in the browser. Never change these values.
STORED_TEXTS = {
    "c8876a39e584e777e809": "2 3 0 0\n4 5 1 1\n17 4\n3 11\n",
    "5322899f81215f13dc66": "5 6 0 0",
    "c4417f8d26c27f41ac74": "1\n9",
}
REVISION_DEFAULTS = {"format": None, "size": None, "seed": None}
WRONG_ANSWER = {"case": 1, "mistake": "", "twin": None, "got": "9"}
QUERY = "v=1&case=2&view=fewest&got=9&text=eNozUjBWMFAw4DJRMFUwVDDkMjRXMOEyVjA05AIANjMD6g"
SAVED_STATE = {
    "work": {
        "draft": REVISION_DEFAULTS
        | {"text": "c8876a39e584e777e809", "made_by": "paste", "case": 1, "typed": True, "wrong": WRONG_ANSWER},
        "past": [
            REVISION_DEFAULTS
            | {"text": "5322899f81215f13dc66", "made_by": "", "case": 0, "typed": False, "wrong": None}
        ],
        "future": [],
        "view": "fewest",
        "hide": False,
        "output": "c4417f8d26c27f41ac74",
    },
    "cue": {"arrival": 2, "opening": "play", "step": None, "focus": 0},
    "widgets": {"hide": [0, False]},
    "why_open": False,
    "query": QUERY,
}
SESSION_STORAGE = {
    "snakes work": {"saved": SAVED_STATE, "digests": list(STORED_TEXTS)},
    "snakes place": {"arrival": 2, "step": 1},
    "snakes typing": {"key": "12-34", "pasted": False, "over": "c8876a39e584e777e809"},
}
WRITE_STORAGE = """([session, texts]) => new Promise((resolve) => {
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, JSON.stringify(value));
  const request = indexedDB.open("snakes-and-treasure");
  request.onupgradeneeded = () => request.result.createObjectStore("texts").createIndex("used", "used");
  request.onsuccess = () => {
    const transaction = request.result.transaction("texts", "readwrite");
    for (const [key, text] of Object.entries(texts)) {
      transaction.objectStore("texts").put({ text, used: Date.now() }, key);
    }
    transaction.oncomplete = resolve;
  };
})"""


def test_state_stored_by_released_version_is_fully_restored(new_tab):
    app = new_tab()
    app.page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body="<link rel=icon href=data:>"))
    app.page.goto(f"{app.base_url}/blank")
    app.page.evaluate(WRITE_STORAGE, [SESSION_STORAGE, STORED_TEXTS | {"12-34": "half typed"}])
    app.open(f"snakes?{QUERY}")
    expect(app.text_box).to_have_value("half typed")
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
    expect(app.case_details).to_contain_text("Your program prints 9")
    app.expect_step(1)
    for text in STORED_TEXTS["c8876a39e584e777e809"], "5 6 0 0":
        app.undo_button.click()
        expect(app.text_box).to_have_value(text)
    app.get_button("Wrong Answer? Find the bug").click()
    app.page.get_by_text("Compare its output").click()
    expect(app.page.get_by_role("textbox", name="Your program's output")).to_have_value("1\n9")


def test_tab_with_outdated_scripts_reloads_and_preserves_text(new_tab):
    app = new_tab().open("snakes")
    app.paste(SNAKES.batch)
    app.page.wait_for_function("sessionStorage['snakes work'].includes('paste')")
    app.page.evaluate("""() => {
      const script = document.querySelector("script[src*='/files/']");
      script.src = script.src.replace("/files/", "/files/older");
    }""")
    with app.page.expect_event("load"):
        app.get_button("Solve").click()
    expect(app.text_box).to_have_value(SNAKES.batch)
    expect(app.answer).to_have_text(SNAKES.format_answer(3))
