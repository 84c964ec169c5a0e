"""The built-in wording is whole, and an operator's is laid over it or refused."""

import json
import re
import subprocess

import pytest
from babel import Locale
from fluent.runtime import FluentBundle, FluentResource

from critical_path.server.errors import StartupError
from critical_path.server.language_tags import find_language
from critical_path.server.languages.wording import BUILT_IN, load_languages
from critical_path.server.languages.wording_file import read_wording
from critical_path.server.practice.catalog import load_catalog
from critical_path.server.web.wording import WordingFiles
from tests.support.player import refusal

FILES = {path.stem: read_wording(path)[0] for path in BUILT_IN.glob("*.ftl")}
ENGLISH = FILES["en"]
GERMAN = "# Unsere Wörter\nscreen-start = Los geht’s\nresult-stars =\n    { $stars } Sterne\n"


def loaded(folder, catalog=None, **files):
    for name, text in files.items():
        (folder / f"{name}.ftl").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_languages(folder, catalog or {})


@pytest.mark.parametrize("tag", ["es", "pt-BR", "de", "fr", "ja", "ar"])
def test_every_language_has_every_key_with_the_same_placeholders_and_only_its_own_plural_forms(tag):
    def shapes(file):
        return {key: (entry.placeholders, entry.terms) for key, entry in file.items() if key != "-xp"}

    assert shapes(FILES[tag]) == shapes(ENGLISH)
    forms = set(re.findall(r"\[([a-z]+)\]", "".join(entry.source for entry in FILES[tag].values())))
    assert forms <= Locale.parse(tag, sep="-").plural_form.tags | {"other"}


def test_the_client_asks_for_no_key_that_is_missing_and_none_is_unused():
    sources = [path for path in BUILT_IN.parent.glob("*/*.js*") if path.parent.name != "bundle"]
    code = "".join(path.read_text("utf-8") for path in sources)
    assert set(re.findall(r"(?:\bt|say)\('([\w-]+)'", code)) <= ENGLISH.keys()
    written = [*re.findall(r"'([\w-]+)'", code), *re.findall(r"`([a-z]+-(?:[\w-]|\$\{.*?\})+)`", code)]
    used = re.compile("|".join(re.sub(r"\$\{.*?\}", ".*", each) for each in set(written)))
    assert [key for key in ENGLISH if not key.startswith(("-", "server-")) and not used.fullmatch(key)] == []


def test_the_catalogs_texts_are_those_in_english_and_only_those_are_translated(tmp_path):
    texts = load_catalog(None).texts()
    assert {key: entry.text for key, entry in ENGLISH.items() if key.startswith("catalog-")} == texts
    own = texts | {"catalog-title-eddy": "Eddy's Own", "catalog-title-mine": "Mine"}
    german = loaded(tmp_path, own, de="catalog-title-mine = Meins")["de"].entries
    assert (german["catalog-title-mine"].text, german["catalog-title-oxbow"].text) == ("Meins", "Altarm")
    assert "catalog-title-eddy" not in german


def test_an_operators_files_lie_over_their_language_and_english(tmp_path):
    files = {"en": "-xp = Sparks\nscreen-start = Go", "es_mx": "screen-start = Órale", "pt": "screen-start = Bora"}
    languages = loaded(tmp_path, he="screen-start = התחלה", **files)
    assert {each.entries["-xp"].text for each in languages.values()} == {"Sparks"}
    starts = {tag: languages[tag].entries["screen-start"].text for tag in ("en", "es", "es-MX", "pt-BR", "he")}
    assert starts == {"en": "Go", "es": "Empezar", "es-MX": "Órale", "pt-BR": "Bora", "he": "התחלה"}
    assert [languages[tag].entries["screen-resume"].text for tag in ("es-MX", "he")] == ["Continuar", "Resume"]
    assert {tag for tag, each in languages.items() if each.direction == "rtl"} == {"ar", "he"}
    wishes = ("ES-mx", "es-ES", "pt-PT", "he_IL.UTF-8", "xx", "", "deutsch", "*")
    assert [find_language([wish], languages) for wish in wishes] == ["es-MX", "es", "pt", "he", *4 * ["en"]]


def test_the_server_and_the_client_both_find_the_closest_language(tmp_path):
    added = ("zh-Hans", "zh-Hant", "nb", "he", "es-MX", "pt-PT", "tlh-AQ")
    languages = loaded(tmp_path, **dict.fromkeys(added, "screen-start = Go"))
    expected = {
        **dict.fromkeys(["zh-TW", "zh-HK", "zh-MO", "zh-Hant-CN", "ZH_tw.UTF-8"], "zh-Hant"),
        **dict.fromkeys(["zh", "zh-CN", "zh-SG", "zh-Hans-TW"], "zh-Hans"),
        **dict.fromkeys(["no", "no-NO", "nb-NO"], "nb"),
        "iw": "he",
        "es-AR": "es-MX",
        "es-ES": "es",
        "pt": "pt-BR",
        "pt-AO": "pt-PT",
        "tlh": "tlh-AQ",
        **dict.fromkeys(["da", "lb", "constructor", ""], "ja"),  # A neighbouring language gives way to the next wish.
    }
    assert {wish: find_language([wish, "ja"], languages) for wish in expected} == expected
    script = f"""
        import {{ findLanguage }} from '{(BUILT_IN / "tags.js").as_uri()}';
        const matches = {json.dumps(WordingFiles(languages).config["languageMatches"])};
        console.log({json.dumps(list(expected))}.map((wish) => findLanguage([wish, 'ja'], matches)).join(' '));
    """
    found = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, text=True, check=True)
    assert found.stdout.split() == list(expected.values())


def test_a_partial_file_builds_on_its_own_script_and_has_its_languages_direction(tmp_path):
    files = {"zh": "screen-start = 开始\ncommon-close = 关闭", "zh-Hant": "screen-start = 開始", "zh-TW": "-xp = XP"}
    languages = loaded(tmp_path, **files, fa="-xp = XP", arz="-xp = XP", it="screen-start = ابدأ")
    assert [languages["zh-TW"].entries[key].text for key in ("screen-start", "common-close")] == ["開始", "Close"]
    assert {tag for tag, each in languages.items() if each.direction == "rtl"} == {"ar", "arz", "fa"}


def test_what_a_partial_file_leaves_out_still_reads_as_english(tmp_path):
    english = "result-stars = { $stars ->\n [one] { $stars } star.\n *[other] { $stars } stars.\n }"
    languages = loaded(tmp_path, en=english, **dict.fromkeys(["zh", "ru", "he"], "-xp = XP"))

    def stars(tag, count):
        bundle = FluentBundle([tag], use_isolating=False)
        bundle.add_resource(FluentResource(languages[tag].source(("",))))
        assert all(bundle.has_message(key) for key in languages[tag].entries if not key.startswith("-"))
        return bundle.format_pattern(bundle.get_message("result-stars").value, {"stars": count})[0]

    assert (stars("zh", 1), stars("ru", 21), stars("he", 2)) == ("1 star.", "21 stars.", "\u20662 stars.\u2069")


def test_windows_text_is_read_unless_a_player_would_see_it_garbled(tmp_path):
    german = loaded(tmp_path, de="# Wörter\r\nscreen-start = Los".encode("cp1252"))["de"]
    assert german.entries["screen-start"].text == "Los"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_an_editor_saved_it(tmp_path, encoding, newline):
    plain = loaded(tmp_path, de=GERMAN)["de"].entries
    assert plain["screen-start"].text == "Los geht’s"
    assert loaded(tmp_path, de=GERMAN.replace("\n", newline).encode(encoding))["de"].entries == plain


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("screen-start = Los\nscreen-resume: Weiter", r"screen-resume: Weiter \(line 2\): Expected token: \"=\""),
        ("screen-start = { $oops", r"screen-start \(line 1\): Expected"),
        ("screen-start =\n\tLos", r"screen-start \(line 1\): .*not tabs"),
        ("screen-strat = Los", "screen-strat: there is no such key. The nearest is screen-start"),
        ("-XP = Funken", "-XP: there is no such key"),
        ("play-progress = { $lit } von { $all }", r"play-progress: .* be \$lit, \$total, and it has \$all, \$lit"),
        ("result-stars = Sterne", r"result-stars: .* be \$stars, and it has none"),
        ("result-stars = { stars }", r"result-stars: \{ stars \} needs a \$"),
        ("result-stars = { $stars ->\n [eins] a\n *[other] b\n }", r"result-stars: \[eins\] is neither"),
        ("screen-start = { -game }", "screen-start: there is no term -game"),
        ("-xp = { -streak }\n-streak = { -xp }", "-streak: it refers to itself"),
        ("screen-start = A\nscreen-start = B", "screen-start: it is given twice"),
        ("", "it holds no message"),
        (GERMAN.encode("cp1252"), "line 2 is not Unicode text; save the file as UTF-8"),
        (GERMAN.encode("utf-32"), "line 1 is not Unicode text; save the file as UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_the_key_and_the_reason(tmp_path, text, said):
    with pytest.raises(StartupError, match=f"de.ftl, {said}"):
        loaded(tmp_path, de=text)


async def test_a_server_does_not_start_on_a_folder_with_no_wording_or_a_misnamed_file(start_server, tmp_path):
    with pytest.raises(StartupError, match=r"no \.ftl file"):
        await start_server(CRITICAL_PATH_WORDING=str(tmp_path))
    (tmp_path / "de.ftl.txt").write_text("screen-start = Los")
    with pytest.raises(StartupError, match=r"de\.ftl\.txt, its name must be a language tag"):
        await start_server(CRITICAL_PATH_WORDING=str(tmp_path))


async def test_words_are_cached_for_good_at_an_address_that_changes_with_them(start_server, tmp_path):
    (tmp_path / "en.ftl").write_text("-xp = Sparks")
    folders = set()
    for env, term in (({}, "Stim XP"), ({"CRITICAL_PATH_WORDING": str(tmp_path)}, "Sparks")):
        server = await start_server(**env)
        page = await server.http.get("/play", headers={"accept-language": "ko, ar-EG;q=0.8, en;q=0.5"})
        assert '<html lang="ar" dir="rtl">' in page.text
        folders.add(folder := re.search(r"/static/wording/\w+/", page.text)[0])
        words = await server.http.get(f"{folder}ja.play.ftl", headers={"accept-encoding": "gzip, br"})
        assert f"-xp = {term}\n" in words.text
        assert (words.headers["content-encoding"], "immutable" in words.headers["cache-control"]) == ("br", True)
    assert len(folders) == 2
    assert (await server.http.get("/static/manifests/de.webmanifest")).json()["description"].startswith("Ein täg")


async def test_the_account_keeps_its_language_and_a_claim_that_is_no_tag_keeps_nobody_out(server):
    for claim in (7, ["de"], "", "english" * 99, "\x00"):
        assert (await (await server.player(locale=claim)).me())["language"]["claimed"] is None
    player = await server.player(locale="pt_br")
    assert refusal(await player.http.put("/api/me/language", json={"chosen": "xx"})) == (400, "bad_request")
    for change in ({"chosen": "fr"}, {"shown": "ja"}, {"chosen": "de"}, {}):
        await player.http.put("/api/me/language", json=change)
    language = {"chosen": "de", "claimed": "pt-BR", "shown": "ja"}
    assert (await player.me())["language"] == (await player.get("/api/me/export"))["language"] == language
