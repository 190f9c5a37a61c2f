"""Which texts the marker cannot read. It was trained on English, and finds nothing in other languages."""

import re

CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|https?://\S+", re.DOTALL)
MOST_FOREIGN = 0.3
"""The share of a text's letters above which it is not read. An English answer may quote another language."""
MARGIN = 12
"""How much likelier than English a line's language must be, in log odds, since short lines are often mistaken."""


def foreign_language(text: str) -> str | None:
    """Gives the code of the text's language, such as "zh", unless it is mostly English."""
    import py3langid  # slow to import

    letters: dict[str | None, int] = {None: 0}
    for line in CODE.sub(" ", text).splitlines():
        if words := " ".join(re.findall(r"[^\W\d_]+", line.lower())):
            scores = dict(py3langid.rank(words))
            likeliest = max(scores, key=scores.__getitem__)
            language = likeliest if scores[likeliest] - scores["en"] > MARGIN else None
            # In bytes, since a Chinese character says as much as several letters.
            letters[language] = letters.get(language, 0) + len(words.encode())
    english = letters.pop(None)
    foreign = sum(letters.values())
    return max(letters, key=letters.__getitem__) if foreign > MOST_FOREIGN * (foreign + english) else None
