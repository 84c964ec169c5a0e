"""What every test's server would work out alike at boot is worked out once. An operator's files are read each time."""

from functools import cache

from critical_path.server import app
from critical_path.server.languages.wording import load_languages
from critical_path.server.web import client
from critical_path.server.web.bundle import Bundle
from critical_path.server.web.wording import WordingFiles


def share_built_in_files(patch):
    checkout, bundle = client.STATIC, cache(Bundle)
    wording_files = {}

    @cache
    def built_in(catalog):
        languages = load_languages(None, dict(catalog))
        wording_files[id(languages)] = WordingFiles(languages)
        return languages

    def languages(folder, catalog):
        return load_languages(folder, catalog) if folder else built_in(tuple(catalog.items()))

    patch.setattr(app, "load_languages", languages)
    patch.setattr(client, "WordingFiles", lambda given: wording_files.get(id(given)) or WordingFiles(given))
    patch.setattr(client, "Bundle", lambda static: bundle(static) if static == checkout else Bundle(static))
