"""Which texts the marker cannot read. It was trained on English, and finds nothing in other languages."""

import re
from collections import Counter

NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|https?://\S+|\{[^{}]*\}", re.DOTALL)
MOST_FOREIGN = 0.3
"""The share of a text's letters above which it is not read. An English answer may quote another language."""
MARGIN = 12
"""How much likelier than English a line's language must be, in log odds, since short lines are often mistaken."""


def foreign_language(text: str) -> str | None:
    """Gives the code of the text's language, such as "zh", unless it is mostly English."""
    sizes = Counter[str | None]()
    unsure = []
    for line in NOT_PROSE.sub(" ", text).lower().splitlines():
        # Each word once, or a reply that loops on a rare word would seem foreign.
        if words := " ".join(dict.fromkeys(re.findall(r"[^\W\d_]+", line))):
            # In bytes, since a Chinese character says as much as several letters.
            sizes[language := _clear_language(words)] += len(words.encode())
            unsure += [] if language else [words]
    # Short lines, as in a list, may be clear only together.
    if unsure and (language := _clear_language(" ".join(unsure))):
        sizes[language] += sizes.pop(None)
    english = sizes.pop(None, 0)
    return sizes.most_common(1)[0][0] if sizes.total() > MOST_FOREIGN * (sizes.total() + english) else None


def _clear_language(words: str) -> str | None:
    import py3langid  # slow to import

    scores = dict(py3langid.rank(words))
    likeliest = max(scores, key=scores.__getitem__)
    return str(likeliest) if scores[likeliest] - scores["en"] > MARGIN else None
