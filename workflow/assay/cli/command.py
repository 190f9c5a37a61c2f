"""What every command does with its arguments."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand

from assay.pipeline.errors import AssayError


class Command(TyperCommand):
    """Refuses a second value for an option that takes one, where the parser would silently drop the first."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            if count > 1 and not (option.multiple or getattr(option, "is_flag", False)):
                raise AssayError(f"{option.opts[0]} is given {count} times, but takes one value.")
        return super().parse_args(ctx, args)
