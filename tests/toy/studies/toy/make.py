import polars as pl

from assay.pipeline.artifacts import Table

from .work import count_work

ITEMS = Table("items", {"item_id": pl.String, "size": pl.Int64})


def run(count: int, unused: int, *, items_table, notes):
    count_work("make")
    ITEMS.write([{"item_id": f"i{number:02d}", "size": number} for number in range(count)], items_table)
    notes.write_text(f"{count} items\n")
