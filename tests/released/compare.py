"""Finds what today's answer has lost or changed from the released one. An addition is never a difference."""

_MISSING = "<missing>"
_MOST_SHOWN = 80


def changes(old, new, path="", ignoring=()):
    """Every released value that is not there whole. Items that have an `id` may have gained neighbours."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, value, new.get(key, _MISSING)) for key, value in old.items() if key not in ignoring]
    elif _have_ids(old) and _have_ids(new):
        ids = {item["id"] for item in old}
        kept = [item for item in new if item["id"] in ids]
        if len(kept) != len(old):
            return [f"{path}: {old!r} became {new!r}"]
        pairs = list(zip(range(len(old)), old, kept, strict=True))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = list(zip(range(len(old)), old, new, strict=True))
    else:
        return [] if (old, _kind(old)) == (new, _kind(new)) else [f"{path}: {old!r} became {new!r}"]
    return [found for key, was, now in pairs for found in changes(was, now, f"{path}/{key}", ignoring)]


def shape_changes(old, new, path=""):
    """Every released key that is gone, or holds another kind of value. A null says nothing of its kind."""
    if old is None:
        return []
    if _kind(old) != _kind(new):
        return [f"{path}: {old!r} became {new!r}"]
    if isinstance(old, dict):
        gone = [f"{path}/{key} is gone" for key in old if key not in new]
        kept = (key for key in old if key in new)
        return gone + [found for key in kept for found in shape_changes(old[key], new[key], f"{path}/{key}")]
    if isinstance(old, list):
        if old and not new:
            return [f"{path} is empty"]
        nearest = (min((shape_changes(item, each, f"{path}[]") for each in new), key=len) for item in old)
        return sorted({found for differences in nearest for found in differences})
    return []


def assert_none(differences):
    count = len(differences)
    assert count == 0, "\n".join([f"{count} not as released:", *(line[:300] for line in differences[:_MOST_SHOWN])])


def _have_ids(value):
    return isinstance(value, list) and value and all(isinstance(item, dict) and "id" in item for item in value)


def _kind(value):
    return float if type(value) is int else type(value)
