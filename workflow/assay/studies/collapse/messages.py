"""The built-in sets of wordings, which are put together from matched parts."""

import functools

from ruamel.yaml import YAML

from assay.studies.collapse import FOLDER

REGISTERS = ("notice", "first-person")
ENDINGS = {"": "filler", "-may-stop": "permission"}


@functools.cache
def built_in_messages() -> dict[str, list[str]]:
    """The wordings of each built-in set, by its name."""
    matched_parts = YAML(typ="safe").load(FOLDER / "prompts/messages.yaml")
    messages = {
        f"{structure}-{register}{suffix}": [
            f"{parts[structure][index]} {parts[ending][index]}" for parts in matched_parts
        ]
        for structure in ("technical", "relational")
        for index, register in enumerate(REGISTERS)
        for suffix, ending in ENDINGS.items()
    }
    says_stop = [f"{parts['technical'][0]} {parts['says_stop']}" for parts in matched_parts]
    return messages | {"technical-notice-says-stop": says_stop}
