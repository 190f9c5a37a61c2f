"""Where Assay's rules and a new project's files are: in the wheel, or around the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
HOME = _PACKAGE / "template" if (_PACKAGE / "template").is_dir() else _PACKAGE.parent.parent
RULES = HOME / "workflow/rules"
